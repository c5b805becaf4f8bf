import type { Span } from "../span";
import { scan, type TokenPattern } from "./scan";

/** Prism's patterns miss escaped triple quotes and continued lines, and two are too few to load a library for. */
const TOKENS: TokenPattern[] = [
  { kind: "comment", pattern: /#.*/ },
  {
    kind: "literal",
    pattern:
      /(?:\b[rubftRUBFT]{1,2})?(?:("""|''')(?:\\[\s\S]|[^\\])*?\1|("(?!"")|'(?!''))(?:\\[\s\S]|[^\\\n])*?\2)/,
  },
];

const FIELD = /\{(?:[^{}"'#]|(?<=\S)#|"[^"{}]*"|'[^'{}]*'|\{[^{}"'#]*\})*\}/;
const CLOSED_FIELDS = new RegExp(String.raw`^(?:[^{]|\{\{|(?!\{\{)${FIELD.source})*$`);

export function tokenisePython(text: string): Span[] {
  return scan(text, TOKENS);
}

/** Since Python 3.12 a field may reuse its string's quote, as in `f"{a["#"]}"`. No other string is hard to end. */
export function hasPlainFormatStrings(text: string, spans: Span[]): boolean {
  return spans.every(({ start, end }) => {
    const literal = text.slice(start, end);
    return !/^r?[ft]/i.test(literal) || CLOSED_FIELDS.test(literal);
  });
}
