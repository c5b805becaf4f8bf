/** A comment, or a literal: text in which every character counts, white space too. All else is code. */
export interface Span {
  kind: "comment" | "literal";
  start: number;
  end: number;
  /** A docstring that the syntax around it needs, so that only its words are free to change. */
  required?: boolean;
}

/** Returns spans in order and without overlaps. May throw on text that it cannot read. */
export type Tokeniser = (text: string) => Span[];

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The white space that leads up to `offset`, or undefined when something else is before it on its line. */
export function indentBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start === 0 || text[start - 1] === "\n" ? text.slice(start, offset) : undefined;
}

/** How many more brackets `code` opens than it closes. */
export function bracketBalance(code: string): number {
  return (code.match(/[([{]/g)?.length ?? 0) - (code.match(/[)\]}]/g)?.length ?? 0);
}
