import { balanced } from "../balanced";

interface PrismGrammar {
  load: () => Promise<unknown>;
  /** The grammar that this one extends. */
  base?: string;
  /** Literals that the grammar lacks or ends in the wrong place. */
  missing?: RegExp[];
  /** Other tokens that may hold a quote or a comment's marker. */
  opaque?: string[];
}

const INCLUDED_PATH = /<(?<=#[ \t]*include[ \t]*<).*?>/;
const NAME_IN_BACKTICKS = /`[^`\n]+`/;
const TRIPLE_QUOTED = /"""[\s\S]*?"{3,}/;
const KOTLIN_STRING = new RegExp(String.raw`"(?:\$${balanced("{}")}|\$(?!\{)|\\.|[^"\\$\n])*"`);
const SWIFT_STRING = new RegExp(String.raw`"(?!"")(?:\\${balanced("()")}|\\[^(]|[^"\\\n])*"`);
const ELIXIR_HEREDOC = /(?:@\w*doc +)?(?:~\w+)?("""|''')(?=\n)[\s\S]*?\n[ \t]*\1/;

/** A string in double quotes, with commands in it that have strings of their own. */
function shellString(depth: number): string {
  const command = depth > 0 ? `|\\$${shellCommand(depth - 1)}` : "";
  return String.raw`"(?:\\[\s\S]${command}|\$${balanced("{}", 1)}|\$(?![({])|[^"\\$\x60]|\x60[^\x60]*\x60)*"`;
}

function shellCommand(depth: number): string {
  const inner = depth > 0 ? `|${shellCommand(depth - 1)}` : "";
  return String.raw`\((?:\\[\s\S]|'[^']*'|${shellString(depth)}${inner}|[^()'"\\])*\)`;
}

export const PRISM_GRAMMARS: Record<string, PrismGrammar> = {
  bash: {
    load: () => import("prismjs/components/prism-bash.js"),
    missing: [/\\./, new RegExp(shellString(3)), new RegExp(`\\$${balanced("{}")}`)],
  },
  c: { load: () => import("prismjs/components/prism-c.js"), base: "clike", missing: [INCLUDED_PATH] },
  clike: { load: () => import("prismjs/components/prism-clike.js") },
  cmake: { load: () => import("prismjs/components/prism-cmake.js") },
  cpp: {
    load: () => import("prismjs/components/prism-cpp.js"),
    base: "c",
    missing: [INCLUDED_PATH, /\b\d\w*(?:'\w+)+/],
  },
  csharp: {
    load: () => import("prismjs/components/prism-csharp.js"),
    base: "clike",
    missing: [/@"(?:""|[^"])*"/, /\$*("{3,9})[\s\S]*?\1/],
  },
  css: { load: () => import("prismjs/components/prism-css.js") },
  dart: { load: () => import("prismjs/components/prism-dart.js"), base: "clike" },
  docker: { load: () => import("prismjs/components/prism-docker.js") },
  elixir: {
    load: () => import("prismjs/components/prism-elixir.js"),
    missing: [/\?(?<!\w\?)\\?["'#]/, ELIXIR_HEREDOC],
  },
  go: { load: () => import("prismjs/components/prism-go.js"), base: "clike", missing: [/`[^`]*`/] },
  graphql: { load: () => import("prismjs/components/prism-graphql.js") },
  groovy: { load: () => import("prismjs/components/prism-groovy.js"), base: "clike" },
  haskell: { load: () => import("prismjs/components/prism-haskell.js") },
  hcl: { load: () => import("prismjs/components/prism-hcl.js") },
  java: { load: () => import("prismjs/components/prism-java.js"), base: "clike" },
  json: { load: () => import("prismjs/components/prism-json.js"), opaque: ["property"] },
  kotlin: {
    load: () => import("prismjs/components/prism-kotlin.js"),
    base: "clike",
    missing: [NAME_IN_BACKTICKS, TRIPLE_QUOTED, KOTLIN_STRING],
  },
  less: { load: () => import("prismjs/components/prism-less.js"), base: "css" },
  lua: { load: () => import("prismjs/components/prism-lua.js") },
  makefile: { load: () => import("prismjs/components/prism-makefile.js") },
  markup: { load: () => import("prismjs/components/prism-markup.js"), opaque: ["tag", "prolog", "doctype"] },
  php: { load: () => import("prismjs/components/prism-php.js") },
  powershell: { load: () => import("prismjs/components/prism-powershell.js") },
  properties: { load: () => import("prismjs/components/prism-properties.js") },
  protobuf: { load: () => import("prismjs/components/prism-protobuf.js"), base: "clike" },
  r: { load: () => import("prismjs/components/prism-r.js") },
  ruby: { load: () => import("prismjs/components/prism-ruby.js"), base: "clike", missing: [/\$["'`]/] },
  rust: { load: () => import("prismjs/components/prism-rust.js") },
  scala: {
    load: () => import("prismjs/components/prism-scala.js"),
    base: "java",
    missing: [NAME_IN_BACKTICKS, TRIPLE_QUOTED],
  },
  scss: { load: () => import("prismjs/components/prism-scss.js"), base: "css" },
  sql: { load: () => import("prismjs/components/prism-sql.js"), opaque: ["identifier"] },
  swift: { load: () => import("prismjs/components/prism-swift.js"), missing: [SWIFT_STRING] },
  toml: {
    load: () => import("prismjs/components/prism-toml.js"),
    missing: [/"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}/],
  },
};
