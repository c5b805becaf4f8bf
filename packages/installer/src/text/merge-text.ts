import { diff3Merge, diffIndices } from "node-diff3";

export interface Merge {
  /** Has conflict markers unless the merge is clean. */
  text: string;
  clean: boolean;
}

const lines = (text: string): string[] => text.replace(/\n$/, "").split("\n");

/** The new lines, when adding them is all that was done. */
export function addedLines(base: string, yours: string): string[] | undefined {
  const edits = diffIndices(lines(base), lines(yours));
  const onlyAdds = edits.every(({ buffer1Content }) => buffer1Content.every((line) => !line.trim()));
  return onlyAdds ? edits.flatMap(({ buffer2Content }) => buffer2Content) : undefined;
}

export function mergeText(yours: string, base: string, next: string): Merge {
  let clean = true;
  const merged = diff3Merge(lines(yours), lines(base), lines(next)).flatMap(({ ok, conflict }) => {
    if (!conflict) return ok ?? [];
    const { a, o, b } = conflict;
    const both = applyNeighbours(a, o, b);
    clean &&= both !== undefined;
    return both ?? ["<<<<<<< yours", ...a, "||||||| before", ...o, "=======", ...b, ">>>>>>> new"];
  });
  return { text: `${merged.join("\n")}\n`, clean };
}

/**
 * diff3 calls edits a conflict when they merely touch. In a profile a line is a whole paragraph, list item
 * or key, so both can stand unless they cover the same line. At one spot, the user's additions come first.
 */
function applyNeighbours(yours: string[], base: string[], next: string[]): string[] | undefined {
  const edits = [yours, next]
    .flatMap((side) => diffIndices(base, side))
    .map(({ buffer1: [start, length], buffer2Content }) => ({
      start,
      end: start + length,
      lines: buffer2Content,
    }))
    .sort((x, y) => x.start - y.start || x.end - y.end);
  const parts: string[][] = [];
  let previous = { start: -1, end: 0, lines: [] as string[] };
  for (const edit of edits) {
    // A line that both sides bring would come out twice.
    const repeats =
      edit.start === previous.end && edit.lines.some((line) => line && previous.lines.includes(line));
    if (edit.start < previous.end || repeats) return undefined;
    parts.push(base.slice(previous.end, edit.start), edit.lines);
    previous = edit;
  }
  return [...parts, base.slice(previous.end)].flat();
}
