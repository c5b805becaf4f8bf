import type { Source } from "./read-source";
import { indentBefore, type Span } from "./span";

/** Past these, no tool minds which line a comment is on. */
const HEADER_LINES = 3;

/** Says which part of a comment something other than a person reads. */
export interface ToolRule {
  /** Completes "… changed". */
  what: string;
  /** A global pattern for the parts that must stay as they are. Without one, the whole comment must.
   * A match that sets the group `prose` is passed over. */
  part?: RegExp;
  /** The width of the spaces in a part does not matter. */
  freeSpacing?: boolean;
  /** The rule holds only in a file that matches. */
  inFile?: RegExp;
  /** Sticky: the rule holds only if this matches where the comment starts. It may look behind. */
  at?: RegExp;
  /** Sticky: the rule holds only if this matches where the comment ends. */
  followedBy?: RegExp;
  /** The tool also cares whether code follows on the next line, or on which line of the file the part is. */
  place?: "next-line" | "line-number";
}

export interface ToolText {
  what: string;
  text: string;
}

/** A span, with the parts of it that a tool reads. */
export interface Piece extends Span {
  toolText: ToolText[];
}

export function withToolText({ text, spans }: Source, rules: ToolRule[]): Piece[] {
  const read = toolTextReader(text, rules);
  return spans.map((span) => ({ ...span, toolText: span.kind === "comment" ? read(span) : [] }));
}

function toolTextReader(text: string, rules: ToolRule[]): (comment: Span) => ToolText[] {
  const inForce = rules.filter(({ inFile }) => inFile?.test(text) ?? true);
  return ({ start, end }) => {
    const comment = text.slice(start, end);
    const found: ToolText[] = [];
    for (const { what, part, at, followedBy, place, freeSpacing } of inForce) {
      if (!matchesAt(at, text, start) || !matchesAt(followedBy, text, end)) continue;
      if (part && comment.search(part) < 0) continue;
      for (const { index, 0: match, groups } of comment.matchAll(part ?? /.+/gs)) {
        if (groups?.prose) continue;
        const isAboutOwnLine =
          place === "next-line" && indentBefore(text, start) === undefined && !/next/i.test(match);
        const where = isAboutOwnLine
          ? ""
          : placeOf(place, text, start + index, start + index + match.length, end);
        // `/**` and `/*` are not the same to a tool, whatever follows.
        const opener = comment.startsWith("/*") ? comment.slice(0, 3) : "";
        const words = freeSpacing ? match.replace(/\s+/g, " ") : match;
        found.push({ what, text: `${where}${opener}${words.trim()}` });
      }
    }
    return found;
  };
}

function matchesAt(pattern: RegExp | undefined, text: string, offset: number): boolean {
  if (!pattern) return true;
  pattern.lastIndex = offset;
  return pattern.test(text);
}

function placeOf(
  place: ToolRule["place"],
  text: string,
  start: number,
  end: number,
  commentEnd: number,
): string {
  if (place === "line-number") return `${text.slice(0, start).split("\n", HEADER_LINES + 1).length}:`;
  if (place !== "next-line") return "";
  const isLast = !text.slice(end, commentEnd).includes("\n");
  return isLast && matchesAt(/[ \t]*\n[ \t]*(?!\/[/*]|#\s|--)\S/y, text, commentEnd) ? "above:" : "";
}
