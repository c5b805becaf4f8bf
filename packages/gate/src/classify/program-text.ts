import type { Layout } from "./languages/layouts";
import { bracketBalance } from "./span";
import type { Piece } from "./tool-text";

/** Stands for a comment in a gap, and fences off literals. A file that holds one is refused as binary. */
const MARK = "\0";
/** Follows the mark of a comment that spans lines, which some languages read as a line break. */
const BREAK_IN_COMMENT = "\v";

/**
 * The file without its comments, and without the white space that its language cannot care about.
 * Two versions with the same text here are the same program.
 */
export function programText(text: string, pieces: Piece[], layout: Layout): string {
  let program = "";
  let previous = "";
  let gap = "\n";
  let offset = 0;
  let inHashLine = false;
  let depth = 0;

  function add(word: string, exact = false): void {
    if (depth > 0 && !exact && !previous.startsWith("#")) gap &&= " ";
    const startsLine = gap.includes("\n") && !previous.endsWith("\\");
    const hashLineAhead: boolean = startsLine ? word.startsWith("#") : inHashLine;
    program += spell(gap, previous, word, layout, exact || inHashLine || hashLineAhead) + word;
    inHashLine = hashLineAhead;
    previous = word;
    gap = "";
  }

  function addCode(end: number): void {
    for (const [index, part] of text
      .slice(offset, end)
      .split(/([ \t\n]+)/)
      .entries()) {
      if (index % 2 === 1) gap += part;
      else if (part) {
        add(part);
        if (layout.joinsInBrackets) depth += bracketBalance(part);
      }
    }
  }

  for (const { kind, start, end, required, toolText } of pieces) {
    addCode(start);
    const content = text.slice(start, end);
    if (kind === "literal") add(`"${MARK}${content}${MARK}"`);
    else if (required || toolText.length > 0)
      add(`#${MARK}${toolText.map((part) => part.text).join(MARK)}`, true);
    else gap += content.includes("\n") ? MARK + BREAK_IN_COMMENT : MARK;
    offset = end;
  }
  addCode(text.length);
  return previous.endsWith("\\") || layout.rigid?.(gap, previous, "") ? program + gap : program;
}

/** What is left of the white space and comments between two words. `exact` is for lines such as `#define`. */
function spell(gap: string, previous: string, next: string, layout: Layout, exact: boolean): string {
  if (!gap || previous.endsWith("\\") || layout.rigid?.(gap, previous, next)) return gap;
  const last = previous.slice(-2);
  const breaks = exact || !layout.ignoresBreak?.(last, next);
  if (breaks && gap.includes("\n")) return layout.indented ? gap.slice(gap.lastIndexOf("\n")) : "\n";
  if (breaks && gap.includes(BREAK_IN_COMMENT)) return BREAK_IN_COMMENT;
  if (!exact && layout.ignoresSpace?.(last, next)) return "";
  return /[ \t\n]/.test(gap) ? " " : MARK;
}
