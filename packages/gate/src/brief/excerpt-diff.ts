import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { type FileChange, withIndexOf } from "../git/file-change";
import type { Git } from "../git/git";

const MAX_LINE_LENGTH = 1_000;
/** Enough of a file's diff to be worth showing. */
const LEAST_SHARE = 600;

export interface Excerpt {
  text: string;
  complete: boolean;
}

interface Section {
  lines: string[];
  size: number;
  total: number;
}

export function writeDiff(git: Git, files: FileChange[], output: string): void {
  const [from = "", to = ""] = (["before", "after"] as const).map((side) =>
    withIndexOf(git, files, side, (index) => git.text(["write-tree", "--missing-ok"], { index })),
  );
  git.bytes(["diff-tree", "-p", "-M", "--no-ext-diff", "--no-textconv", `--output=${output}`, from, to]);
}

/** As much of a diff as fits. Small files come whole, and the large ones share what is left. */
export async function excerptDiff(path: string, budget: number): Promise<Excerpt> {
  const sections: Section[] = [];
  let complete = true;
  for await (const line of createInterface({
    input: createReadStream(path),
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    if (line.startsWith("diff --git ")) {
      if (sections.length >= budget / 100) return { ...share(sections, budget), complete: false };
      sections.push({ lines: [], size: 0, total: 0 });
    }
    const section = sections.at(-1);
    if (!section || line.startsWith("index ")) continue;
    section.total++;
    if (section.size > budget) continue;
    const shown = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)} [line cut]` : line;
    complete &&= shown === line;
    section.lines.push(shown);
    section.size += shown.length + 1;
  }
  const excerpt = share(sections, budget);
  return { ...excerpt, complete: complete && excerpt.complete };
}

function share(sections: Section[], budget: number): Excerpt {
  let left = budget;
  let complete = true;
  for (const [index, section] of sections.toSorted((a, b) => a.size - b.size).entries()) {
    let allowance = Math.min(left, Math.max(LEAST_SHARE, left / (sections.length - index)));
    section.lines = section.lines.filter((line) => {
      allowance -= line.length + 1;
      return allowance >= 0;
    });
    const missing = section.total - section.lines.length;
    if (missing > 0 && section.lines.length > 0)
      section.lines.push(`[${missing} more lines of this file left out]`);
    complete &&= missing === 0;
    left -= section.lines.reduce((size, line) => size + line.length + 1, 0);
  }
  return { text: sections.flatMap(({ lines }) => lines).join("\n"), complete };
}
