/** The shapes of comments and quoted regions that several languages share. */

export const SLASHES = /\/\/.*|\/\*[\s\S]*?\*\//y;
/** Where block comments nest, one that holds another is left as code. */
export const NESTING_SLASHES = /\/\/.*|\/\*(?:(?!\/\*)[\s\S])*?\*\//y;
/** A backslash at the end of the line would carry the comment on into the next. */
export const PREPROCESSED_SLASHES = /\/\/.*(?<!\\[ \t]*)$|\/\*[\s\S]*?\*\//my;
export const HASH = /#.*/y;
export const HASH_AFTER_SPACE = /(?<!\S|\\[ \t])#.*/y;
export const HASH_AT_LINE_START = /(?<=^|\n)#.*(?<!\\)(?=\n|$)/y;

export const DOUBLE_QUOTE = /"/;

/** A look-ahead, so that several may start on one line. */
export const HEREDOC =
  /(?=(?<region>(?<!<)<<[-~]?[ \t]*\\?(["'`]?)(?<tag>(?<=["'`])[^"'`\n]+|[\w.-]+)\2[\s\S]*?\n[ \t]*\k<tag>(?![\w.-])(?=[ \t)"]*$)))/gm;
