/** Which white space a language cannot care about. Blank lines and trailing space are free unless `rigid`. */
export interface Layout {
  /** Indentation has a meaning. */
  indented?: boolean;
  /** Inside brackets a line break is a space. */
  joinsInBrackets?: boolean;
  /** Each is given the end of the word before the gap, and the word after it. */
  ignoresSpace?: (before: string, after: string) => boolean;
  ignoresBreak?: (before: string, after: string) => boolean;
  /** The gap must stay exactly as it is. A comment in it may still be reworded. */
  rigid?: (gap: string, before: string, after: string) => boolean;
}

const BRACKET = /[()[\]{},;]/;
const OPERATOR = /[-+*/%=<>!&|^~?:.]/;

/** False where the two would run into one token: `a b`, `- -`, `1 .`, `1e +`, or either side of a backslash that joins lines. */
function staySeparate(before: string, after: string): boolean {
  const left = before.at(-1) ?? "";
  const right = after.charAt(0);
  if (BRACKET.test(left) || BRACKET.test(right)) return true;
  if (right === "\\") return false;
  return (
    OPERATOR.test(left) !== OPERATOR.test(right) && !/\d \.|\. \d|\d[ep] [-+]/i.test(`${before} ${right}`)
  );
}

const afterOpener = (before: string): boolean => /[([{,;]$/.test(before);
const hasBlankLine = (gap: string): boolean => /\n[ \t]*\n/.test(gap);
const withinLine = (gap: string): boolean => !gap.includes("\n");

/** A line break is a space. */
export const FREE_FORM: Layout = { ignoresSpace: staySeparate, ignoresBreak: () => true };

/** A line break can end a statement, except just inside a bracket. */
export const JAVASCRIPT: Layout = {
  ignoresSpace: staySeparate,
  ignoresBreak: (before, after) => afterOpener(before) || /^[)\]}]/.test(after),
};

/** As JavaScript, but a break before a closing bracket ends the statement too. */
export const GO: Layout = { ignoresSpace: staySeparate, ignoresBreak: afterOpener };

export const PYTHON: Layout = { indented: true, joinsInBrackets: true, ignoresSpace: staySeparate };

/** It matters whether there is a space, as in `f (x)` or `a -b`, but not how wide it is. */
export const SPACED: Layout = {};

/** As SPACED, except after a comma and just inside round brackets, where it cannot matter. */
export const EXPRESSIONS: Layout = {
  ignoresSpace: (before, after) => /[(,]$/.test(before) || /^[),]/.test(after),
  ignoresBreak: (before) => /[(,]$/.test(before),
};

/** A block on the next line is an argument, but not after a blank line. */
export const SCALA: Layout = {
  indented: true,
  rigid: (gap, _before, after) => hasBlankLine(gap) && /^[{(]/.test(after),
};

/** A space in a selector is an operator. Around a block or a declaration it is nothing. */
const besideBlock = (before: string, after: string): boolean => /[{;,]$/.test(before) || /^[{};]/.test(after);
export const STYLE_SHEET: Layout = { ignoresSpace: besideBlock, ignoresBreak: () => true };

/** Lines are data, or are handed to another program. */
export const LINES: Layout = {
  indented: true,
  rigid: (gap, _before, after) => withinLine(gap) && after !== "",
};

/** As LINES, where space at the end of a line is part of a value. */
export const VALUES: Layout = {
  indented: true,
  rigid: (gap, before, after) => (withinLine(gap) && after !== "") || (before !== "" && /^[^\n]/.test(gap)),
};

/** In Ruby a line that starts with a dot continues the last one, but not over a blank line. */
export const CHAINED: Layout = {
  rigid: (gap, _before, after) => hasBlankLine(gap) && /^&?\./.test(after),
};

/** Only lines between tags are layout. Everything else is content. */
export const MARKUP: Layout = {
  rigid: (gap, before, after) =>
    withinLine(gap) ? after !== "" : !/(^|[>\0]"?)$/.test(before) || !/^("?\0?<|#\0|$)/.test(after),
};
