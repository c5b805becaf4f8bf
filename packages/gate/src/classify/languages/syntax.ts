/** The shapes of comments and quoted regions that several languages share. */

export const SLASHES = /\/\/.*|\/\*[\s\S]*?\*\//y;
/** Where block comments nest, one that holds another is left as code. */
export const NESTING_SLASHES = /\/\/.*|\/\*(?:(?!\/\*)[\s\S])*?\*\//y;
/** A backslash, or its trigraph, at the end of the line would carry the comment on into the next. */
export const PREPROCESSED_SLASHES = /\/\/.*(?<!(?:\\|\?\?\/)[ \t]*)$|\/\*[\s\S]*?\*\//my;
export const HASH = /#.*/y;
export const HASH_AFTER_SPACE = /(?<!\S|\\[ \t])#.*/y;
export const HASH_AT_LINE_START = /(?<=^|(?<!\\)\n)#.*(?<!\\)(?=\n|$)/y;

export const DOUBLE_QUOTE = /"/;

/** A look-ahead, so that several may start on one line. Only `<<-` and `<<~` let the closing tag be indented. */
function heredoc(space: string): RegExp {
  const tag = String.raw`${space}\\?(?<quote>["'\x60]?)(?<tag>(?<=["'\x60])[^"'\x60\n]+|[\w.-]+)\k<quote>`;
  const body = String.raw`(?!(?<=[\w.-])[\w])[\s\S]*?\n`;
  const plain = String.raw`<<(?![-~])${tag}${body}\k<tag>$`;
  const indented = String.raw`<<[-~]${tag}${body}[ \t]*\k<tag>$`.replace(/<(quote|tag)>/g, "<$1Indented>");
  return new RegExp(`(?<!<)(?=(?<region>${plain}|${indented}))`, "gm");
}

export const HEREDOC = heredoc("");
export const SHELL_HEREDOC = heredoc("[ \\t]*");
