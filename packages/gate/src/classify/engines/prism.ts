import type { TokenStream } from "prismjs";
import Prism from "prismjs/components/prism-core.js";
import type { Span, Tokeniser } from "../span";
import { PRISM_GRAMMARS } from "./prism-grammars";

const COMMENT = /^(doc-)?comment$/;
const LITERAL = /string|^(char|regex|regex-literal|url|heredoc|cdata|attr-value|command-literal|symbol|doc)$/;

const loaded = new Map<string, Promise<unknown>>();

export async function prismTokeniser(name: string): Promise<Tokeniser> {
  await load(name);
  const grammar = Prism.languages[name];
  if (!grammar) throw new Error(`Prism has no grammar named ${name}`);
  return (text) => {
    const spans: Span[] = [];
    collect(Prism.tokenize(text, grammar), 0, spans);
    return spans;
  };
}

function load(name: string): Promise<unknown> {
  const grammar = PRISM_GRAMMARS[name];
  const loading =
    loaded.get(name) ?? Promise.resolve(grammar?.base && load(grammar.base)).then(grammar?.load);
  loaded.set(name, loading);
  return loading;
}

/** Adds the outermost comments and literals of `stream` to `spans`, and returns where it ends. */
function collect(stream: TokenStream, start: number, spans?: Span[]): number {
  if (typeof stream === "string") return start + stream.length;
  if (Array.isArray(stream)) return stream.reduce((offset, token) => collect(token, offset, spans), start);
  const names = [stream.type, stream.alias ?? []].flat();
  const isLiteral = names.some((name) => LITERAL.test(name));
  const kind = COMMENT.test(stream.type) ? "comment" : isLiteral ? "literal" : undefined;
  const end = collect(stream.content, start, kind ? undefined : spans);
  if (kind) spans?.push({ kind, start, end });
  return end;
}
