import type { TokenObject } from "prismjs";
import Prism from "prismjs/components/prism-core.js";
import type { Tokeniser } from "../span";
import { PRISM_GRAMMARS } from "./prism-grammars";
import { scan, type TokenPattern } from "./scan";

const LITERAL = /string|^(char|regex|regex-literal|url|heredoc|cdata|attr-value|command-literal|symbol|doc)$/;

/** Takes only the patterns of comments and literals from a grammar. Keywords and names cost time and tell nothing. */
export async function prismTokeniser(name: string): Promise<Tokeniser> {
  await load(name);
  const { missing = [], opaque = [] } = PRISM_GRAMMARS[name] ?? {};
  const patterns = missing.map((pattern): TokenPattern => ({ kind: "literal", pattern }));
  for (const [type, tokens] of Object.entries(Prism.languages[name] ?? {})) {
    for (const token of [tokens ?? []].flat() as (RegExp | TokenObject)[]) {
      const { pattern, lookbehind, alias = [] } = token instanceof RegExp ? { pattern: token } : token;
      const isLiteral = opaque.includes(type) || [type, alias].flat().some((label) => LITERAL.test(label));
      if (type === "comment") patterns.push({ kind: "comment", pattern, lookbehind });
      else if (isLiteral) patterns.push({ kind: "literal", pattern, lookbehind });
    }
  }
  return (text) => scan(text, patterns);
}

async function load(name: string): Promise<void> {
  const grammar = PRISM_GRAMMARS[name];
  if (!grammar) throw new Error(`Prism has no grammar named ${name}`);
  if (grammar.base) await load(grammar.base);
  await grammar.load();
}
