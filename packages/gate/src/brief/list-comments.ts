import { codeBlock, codeSpan, normalizeText } from "@squad/core";
import { notText, readVersions } from "../git/classify-changes";
import type { FileChange } from "../git/file-change";
import type { Git } from "../git/git";

const LINES_BEFORE = 2;
const LINES_AFTER = 4;
const MAX_LINE_LENGTH = 300;
const MAX_FILES = 200;

/** Each added or changed comment, with its place and the code around it. */
export async function listComments(git: Git, files: FileChange[], budget: number): Promise<string> {
  const { changedComments } = await import("../classify/index");
  const readable = files.filter((file) => file.after && !notText(file));
  const items: string[] = [];
  let left = budget;
  for (const versions of readVersions(git, readable.slice(0, MAX_FILES))) {
    const ranges = (await changedComments(versions)) ?? [];
    const lines = ranges.length > 0 ? normalizeText(String(versions.after)).trimEnd().split("\n") : [];
    for (const { line, endLine } of ranges) {
      const first = Math.max(1, line - LINES_BEFORE);
      const code = lines
        .slice(first - 1, endLine + LINES_AFTER)
        .map((text, index) => `${first + index} ${text.slice(0, MAX_LINE_LENGTH)}`.trimEnd());
      const item = `${codeSpan(`${versions.path}:${line}`)}\n${codeBlock(code.join("\n"))}`;
      left -= item.length;
      if (left < 0)
        return [...items, "The list stops here for length. Find the rest in the diff."].join("\n\n");
      items.push(item);
    }
  }
  if (readable.length > MAX_FILES) items.push(`Only the first ${MAX_FILES} files were searched.`);
  return (
    items.join("\n\n") ||
    "None was found. Check the diff for documentation, and for comments that are missing or now stale."
  );
}
