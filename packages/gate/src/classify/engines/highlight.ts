import type { Emitter, Language, Mode } from "highlight.js";
import hljs from "highlight.js/lib/core";
import type { Span, Tokeniser } from "../span";
import { HIGHLIGHT_GRAMMARS } from "./highlight-grammars";

const KINDS: Record<string, Span["kind"]> = { comment: "comment", string: "literal", regexp: "literal" };

/** Takes the place of the HTML renderer, and keeps the outermost comments and literals. */
class SpanEmitter implements Emitter {
  readonly spans: Span[] = [];
  private offset = 0;
  private depth = 0;
  private open?: { kind: Span["kind"]; start: number; depth: number };

  addText(text: string): void {
    this.offset += text.length;
  }
  startScope(scope: string): void {
    const kind = KINDS[scope];
    if (kind) this.open ??= { kind, start: this.offset, depth: this.depth };
    this.depth++;
  }
  endScope(): void {
    if (this.open?.depth !== --this.depth) return;
    this.spans.push({ kind: this.open.kind, start: this.open.start, end: this.offset });
    this.open = undefined;
  }
  openNode = this.startScope;
  closeNode = this.endScope;
  /** A language inside another is not looked into. */
  __addSublanguage({ offset }: SpanEmitter): void {
    this.startScope("string");
    this.offset += offset;
    this.endScope();
  }
  finalize(): void {
    while (this.open) this.endScope();
  }
  toHTML(): string {
    return "";
  }
}

const scopeOf = (mode: Mode): string => String(mode.scope ?? mode.className);
const childrenOf = (mode: Mode): Mode[] => (mode.contains ?? []).flat().filter((child) => child !== "self");

/** Several grammars look for no comment in a function's name and parameters. */
function withCommentsInSignatures(grammar: Language): Language {
  const comments = childrenOf(grammar).filter((mode) => scopeOf(mode) === "comment");
  const modes = new Set(childrenOf(grammar));
  for (const mode of modes) {
    if (KINDS[scopeOf(mode)]) continue;
    for (const child of childrenOf(mode)) modes.add(child);
    if ((mode.contains || mode.end) && /^(function|params|class)$/.test(scopeOf(mode)))
      mode.contains = [...new Set([...comments, ...(mode.contains ?? [])])];
  }
  return grammar;
}

hljs.configure({ __emitter: SpanEmitter });
// Otherwise a grammar that fails gives plain text, in place of an error.
hljs.debugMode();

export async function highlightTokeniser(language: string): Promise<Tokeniser> {
  const grammar = await HIGHLIGHT_GRAMMARS[language]?.();
  if (grammar && !hljs.listLanguages().includes(language))
    hljs.registerLanguage(language, (api) => withCommentsInSignatures(grammar.default(api)));
  return (text) => (hljs.highlight(text, { language, ignoreIllegals: true })._emitter as SpanEmitter).spans;
}
