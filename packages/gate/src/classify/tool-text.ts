import type { Source } from "./read-source";
import type { Span } from "./span";

/** Past these, no tool minds which line a comment is on. */
const HEADER_LINES = 3;
/** How far back a line is read, which keeps one endless line from costing quadratic time. */
const REACH = 500;
const NEXT_LINE_OF_CODE = /[ \t]*\n(?:(?!\/[/*]|#\s|--(?:\s|-)).)*/y;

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
  /** The tool also cares which code is on its line or the next, or on which line of the file the part is. */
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
  return (span) => {
    const { start, end } = span;
    const comment = text.slice(start, end);
    const found: ToolText[] = [];
    for (const { what, part, at, followedBy, place, freeSpacing } of inForce) {
      if (!matchesAt(at, text, start) || !matchesAt(followedBy, text, end)) continue;
      if (part && comment.search(part) < 0) continue;
      for (const { index, 0: match, groups } of comment.matchAll(part ?? /.+/gs)) {
        if (groups?.prose) continue;
        const where = placeOf(place, text, span, start + index, match);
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

function placeOf(place: ToolRule["place"], text: string, comment: Span, start: number, part: string): string {
  if (!place) return "";
  if (place === "line-number") return `${text.slice(0, start).split("\n", HEADER_LINES + 1).length}:`;
  // Rewrapping a statement moves some of it out of a switch's reach.
  const ownLine =
    text
      .slice(Math.max(0, comment.start - REACH), comment.start)
      .split("\n")
      .at(-1) ?? "";
  const isLast = !text.slice(start + part.length, comment.end).includes("\n");
  const looksAhead = isLast && (!ownLine.trim() || /next/i.test(part));
  NEXT_LINE_OF_CODE.lastIndex = comment.end;
  const nextLine = looksAhead ? (NEXT_LINE_OF_CODE.exec(text)?.[0] ?? "") : "";
  return `${ownLine}:${nextLine}:`.replace(/\s+/g, "");
}
