import type { Span } from "../span";

const FIELD = /\{(?:[^{}"'#]|(?<=\S)#|"[^"{}]*"|'[^'{}]*'|\{[^{}"'#]*\})*\}/;
const CLOSED_FIELDS = new RegExp(String.raw`^(?:[^{]|\{\{|(?!\{\{)${FIELD.source})*$`);

/** Since Python 3.12 a field may reuse its string's quote, as in `f"{a["#"]}"`. No other string is hard to end. */
export function hasPlainFormatStrings(text: string, spans: Span[]): boolean {
  return spans.every(({ start, end }) => {
    const literal = text.slice(start, end);
    return !/^r?[ft]/i.test(literal) || CLOSED_FIELDS.test(literal);
  });
}
