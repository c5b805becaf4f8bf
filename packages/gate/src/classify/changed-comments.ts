import { languageOf } from "./languages/language-of";
import { loadTokeniser } from "./load-tokeniser";
import { readSource, type Source } from "./read-source";
import { type FileVersions, readVersion } from "./read-version";
import type { Tokeniser } from "./span";
import { withinTimeLimit } from "./within-time-limit";

/** From 1, both ends included. */
export interface LineRange {
  line: number;
  endLine: number;
}

/** The comments and docstrings in `after` that `before` lacks. Undefined when the file cannot be read as source. */
export async function changedComments({
  path,
  before,
  after,
}: FileVersions): Promise<LineRange[] | undefined> {
  try {
    const old = readVersion(before ?? new Uint8Array()).text;
    const now = readVersion(after ?? new Uint8Array()).text;
    const language = languageOf(path, now);
    if (!language) return undefined;
    const tokenise: Tokeniser = await loadTokeniser(language.engines[0], language, path);
    const read = (text: string): Source => readSource(text, tokenise(text), language);
    return withinTimeLimit(() =>
      newComments(
        commentCounts(() => read(old)),
        read(now),
      ),
    );
  } catch {
    return undefined;
  }
}

/** A change may be the repair of a broken file, and then all its comments count as new. */
function commentCounts(read: () => Source): Map<string, number> {
  const counts = new Map<string, number>();
  try {
    for (const { words } of comments(read())) counts.set(words, (counts.get(words) ?? 0) + 1);
  } catch {}
  return counts;
}

function newComments(known: Map<string, number>, source: Source): LineRange[] {
  const ranges: LineRange[] = [];
  for (const { words, ...range } of comments(source)) {
    const count = known.get(words) ?? 0;
    const last = ranges.at(-1);
    if (count > 0) known.set(words, count - 1);
    else if (last?.endLine === range.line) last.endLine = range.endLine;
    else ranges.push(range);
  }
  return ranges;
}

function* comments({ text, spans }: Source): Generator<LineRange & { words: string }> {
  let endLine = 1;
  let offset = 0;
  for (const { kind, start, end } of spans) {
    if (kind !== "comment") continue;
    const lines = text.slice(start, end).split("\n");
    const line = endLine + text.slice(offset, start).split("\n").length - 1;
    endLine = line + lines.length - 1;
    offset = end;
    yield { line, endLine, words: lines.map((words) => words.trim()).join("\n") };
  }
}
