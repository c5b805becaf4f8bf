import type { Span } from "../span";
import type { ToolRule } from "../tool-text";
import { COMMON_RULES } from "./common-rules";
import type { Layout } from "./layouts";

export type Engine = "prism" | "highlight" | "sucrase" | "python" | "yaml";

export interface Language {
  /** The paths that are written in it. */
  files: RegExp;
  /** The `#!` lines of its scripts that have no extension. */
  interpreter?: RegExp;
  /** Its name to Prism, and to highlight.js by way of that. */
  grammar: string;
  /** Each must find the program unchanged. A highlighter needs a second one to confirm it; a real lexer does not. */
  engines: [Engine, ...Engine[]];
  /** The first engine is known to read this file exactly, so the second need not load. */
  isPlain?: (text: string, spans: Span[]) => boolean;
  /** Saves loading an engine for most changes of code. It may be false when it cannot tell. */
  isPlainlyCode?: (old: string, now: string) => boolean;
  layout: Layout;
  /** Sticky: one whole comment. An engine's comment that is anything else counts as code. */
  comment: RegExp;
  /** Global: regions that engines misread, where nothing may change. A group named `region` overrides the extent. */
  verbatim: RegExp[];
  /** Seen outside comments and literals, this shows that the engine has lost its place. */
  strayText?: RegExp;
  /** Turns the literals that are documentation into comments. */
  docstrings?: (text: string, spans: Span[]) => Span[];
  toolRules: ToolRule[];
  /** CRLF or a byte order mark changes what the file does. */
  strictFormat?: boolean;
}

type Row = Pick<Language, "files" | "grammar" | "layout" | "comment"> & Partial<Language>;

export function language({ toolRules = [], ...row }: Row): Language {
  return {
    engines: ["prism", "highlight"],
    verbatim: [],
    toolRules: [...toolRules, ...COMMON_RULES],
    ...row,
  };
}
