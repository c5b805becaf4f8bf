import { parse } from "sucrase/dist/parser/index.js";
import { TokenType } from "sucrase/dist/parser/tokenizer/types.js";
import type { Span, Tokeniser } from "../span";

const LITERALS = new Set([TokenType.string, TokenType.template, TokenType.regexp, TokenType.jsxText]);
const COMMENT = /(\/\/|#!).*|\/\*[\s\S]*?\*\//g;

/** A real parser, since no pattern can tell a regular expression from a division, or JSX text from a comment. */
export function sucraseTokeniser(path: string): Tokeniser {
  const typescript = /\.[cm]?tsx?$/.test(path);
  const jsx = !typescript || path.endsWith("x");
  return (text) => {
    const spans: Span[] = [];
    let offset = 0;
    for (const { type, start, end } of parse(text, jsx, typescript, !typescript).tokens) {
      // The parser drops comments, so they are whatever lies between its tokens.
      if (start - offset > 1) {
        for (const { index, 0: comment } of text.slice(offset, start).matchAll(COMMENT)) {
          spans.push({ kind: "comment", start: offset + index, end: offset + index + comment.length });
        }
      }
      const spaceInJsx = type === TokenType.jsxEmptyText && !text.slice(start, end).includes("\n");
      if (end > start && (LITERALS.has(type) || spaceInJsx)) spans.push({ kind: "literal", start, end });
      offset = end;
    }
    return spans;
  };
}
