import {
  GO_RULES,
  JAVASCRIPT_RULES,
  PHP_RULES,
  RUST_RULES,
  SCALA_RULES,
  TYPESCRIPT_RULES,
  UNICODE_ESCAPE,
} from "./doc-rules";
import { jsxComments } from "./docstrings";
import { type Language, language } from "./language";
import { EXPRESSIONS, FREE_FORM, GO, JAVASCRIPT, SCALA, SPACED } from "./layouts";
import { isPlainlyCode } from "./plainly-code";
import { DOUBLE_QUOTE, NESTING_SLASHES, PREPROCESSED_SLASHES, SLASHES } from "./syntax";

const curly = { layout: FREE_FORM, comment: SLASHES, strayText: DOUBLE_QUOTE, isPlainlyCode };
const nesting = { ...curly, comment: NESTING_SLASHES };
const preprocessed = { ...curly, comment: PREPROCESSED_SLASHES };

const ecmascript = {
  grammar: "javascript",
  engines: ["sucrase"],
  layout: JAVASCRIPT,
  comment: SLASHES,
  isPlainlyCode,
  // Among JSX children, TypeScript reads this as the start of a closing tag.
  verbatim: [/<\/\*/g],
  docstrings: jsxComments,
} satisfies Partial<Language>;

export const C_FAMILY: Language[] = [
  language({
    ...ecmascript,
    files: /\.([cm]?js|jsx)$/,
    interpreter: /\bnode\b/,
    toolRules: JAVASCRIPT_RULES,
  }),
  language({ ...ecmascript, files: /\.([cm]?ts|tsx)$/, toolRules: TYPESCRIPT_RULES }),
  language({ ...preprocessed, files: /\.c$/, grammar: "c" }),
  language({
    ...preprocessed,
    files: /\.(h|hh|hpp|hxx|cc|cpp|cxx|cppm|inl|ipp|cu|cuh|ino|mm|tpp|tcc)$/,
    grammar: "cpp",
  }),
  language({ ...curly, files: /\.cs$/, grammar: "csharp" }),
  language({
    ...curly,
    files: /\.java$/,
    grammar: "java",
    toolRules: [UNICODE_ESCAPE, { what: "a directive", part: /^\/\/(?:[A-Z_]{4,} |\/usr).*/gm }],
  }),
  language({ ...curly, files: /\.go$/, grammar: "go", layout: GO, toolRules: GO_RULES }),
  language({ ...curly, files: /\.proto$/, grammar: "protobuf" }),
  language({
    ...curly,
    files: /\.(groovy|gradle)$|(^|\/)Jenkinsfile$/,
    grammar: "groovy",
    layout: SPACED,
    toolRules: [UNICODE_ESCAPE],
  }),
  language({ ...nesting, files: /\.rs$/, grammar: "rust", toolRules: RUST_RULES }),
  language({ ...nesting, files: /\.dart$/, grammar: "dart" }),
  language({ ...nesting, files: /\.kts?$/, grammar: "kotlin", layout: EXPRESSIONS }),
  language({ ...nesting, files: /\.swift$/, grammar: "swift", layout: SPACED }),
  language({
    ...nesting,
    files: /\.(scala|sbt|sc|mill)$/,
    grammar: "scala",
    layout: SCALA,
    // XML literals
    verbatim: [/<(?=[a-z])(?<=^(?![ \t]*\/?[*/]).{0,200}(?:[=({]|=>)\s{0,200}<)[\s\S]*<\/\w/gm],
    toolRules: SCALA_RULES,
  }),
  language({
    ...curly,
    files: /(?<!\.blade)\.php$/,
    grammar: "php",
    comment: /(?:\/\/|#(?!\[)).*|\/\*[\s\S]*?\*\//y,
    // Outside the tags everything is output, and a quote in it misleads both engines from there on.
    verbatim: [/^(?!(?:#!.*\n)?<\?php\s)[\s\S]*|\?>[\s\S]*|<\?php/g],
    toolRules: PHP_RULES,
    strictFormat: true,
  }),
];
