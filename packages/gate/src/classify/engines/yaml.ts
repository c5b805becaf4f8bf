import { Lexer } from "yaml";
import type { Span } from "../span";

/** Marks that the lexer puts among the source's own text. */
const SCALAR_FOLLOWS = "\x1f";
const DOCUMENT_STARTS = "\x02";
const FLOW_BROKEN = "\x18";

const CLOSED_STRING = /^(?:"(?:\\[\s\S]|[^"\\])*"|'(?:''|[^'])*')$/;

export function tokeniseYaml(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let previous = "";
  for (const token of new Lexer().lex(text)) {
    if (token === FLOW_BROKEN) throw new Error("A bracket is not closed");
    if (token !== SCALAR_FOLLOWS && token !== DOCUMENT_STARTS) {
      const end = start + token.length;
      const isQuoted = previous !== SCALAR_FOLLOWS && /^["']/.test(token);
      // The lexer ends a string at a line that is not indented, where other parsers read on.
      if (isQuoted && !CLOSED_STRING.test(token)) throw new Error("A string is not closed");
      // A block scalar's last line break is only a separator, unless the file could end without it.
      const separator = token.endsWith("\n") && end < text.length ? 1 : 0;
      if (isQuoted || previous === SCALAR_FOLLOWS)
        spans.push({ kind: "literal", start, end: end - separator });
      else if (token.startsWith("#")) spans.push({ kind: "comment", start, end });
      start = end;
    }
    previous = token;
  }
  if (start !== text.length) throw new Error("The tokens do not add up to the text");
  return spans;
}
