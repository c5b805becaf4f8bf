import { hasPlainFormatStrings } from "../engines/python";
import { doctest } from "./common-rules";
import {
  ELIXIR_RULES,
  LUA_RULES,
  POWERSHELL_RULES,
  PYTHON_RULES,
  RUBY_RULES,
  SHELL_RULES,
} from "./doc-rules";
import { elixirDocstrings, pythonDocstrings } from "./docstrings";
import { type Language, language } from "./language";
import { CHAINED, EXPRESSIONS, LINES, PYTHON, SPACED } from "./layouts";
import { DOUBLE_QUOTE, HASH, HASH_AFTER_SPACE, HEREDOC, SHELL_HEREDOC } from "./syntax";

export const SCRIPTING: Language[] = [
  language({
    files: /\.(py[iw]?|bzl|bazel|star)$|(^|\/)(BUILD|WORKSPACE)$/,
    interpreter: /\bpython|\buv run\b/,
    grammar: "python",
    engines: ["python", "highlight"],
    layout: PYTHON,
    comment: HASH,
    strayText: /["']/,
    isPlain: hasPlainFormatStrings,
    docstrings: pythonDocstrings,
    toolRules: PYTHON_RULES,
  }),
  language({
    files: /\.(rb|rake|gemspec|ru|podspec)$|(^|\/)(Gem|Rake|Pod|Vagrant|Brew|Fast)file$/,
    interpreter: /\bruby\b/,
    grammar: "ruby",
    layout: CHAINED,
    comment: /(?<!\S)#.*|^=begin\s[\s\S]*?^=end\b.*/my,
    verbatim: [
      HEREDOC,
      /^__END__$[\s\S]*/gm,
      // A heredoc's closing tag closes nothing once a space or a comment follows it.
      /^[ \t]*(?!end\b)(\w+)(?:[ \t]+|[ \t]*#.*)$(?<=<<[-~]?["'`]?\1\b[\s\S]*)/gm,
      // Where a value is due, "%" and white space open a string, which neither engine knows.
      /%\s(?<=(?:^|[=(,[])[ \t]*%\s)[\s\S]*/gm,
    ],
    toolRules: RUBY_RULES,
  }),
  language({
    files: /\.exs?$/,
    grammar: "elixir",
    layout: SPACED,
    comment: HASH_AFTER_SPACE,
    // Neither engine knows a sigil of several letters.
    verbatim: [/~[A-Z][A-Z\d]+(?:\([^)]*|\[[^\]]*|\{[^}]*|<[^>]*|\/[^/]*|\|[^|]*)/g],
    docstrings: elixirDocstrings,
    toolRules: ELIXIR_RULES,
  }),
  language({
    files: /\.(lua|rockspec)$/,
    interpreter: /\blua/,
    grammar: "lua",
    layout: EXPRESSIONS,
    comment: /--\[(=*)\[[\s\S]*?\]\1\]|--(?!\[=*\[).*/y,
    strayText: DOUBLE_QUOTE,
    toolRules: LUA_RULES,
  }),
  language({
    files: /\.(sh|bash|zsh|ksh|bats)$|(^|\/)\.(bashrc|bash_profile|zshrc|profile|envrc)$/,
    interpreter: /\b(ba|da|z|k)?sh\b/,
    grammar: "bash",
    layout: { ...LINES, indented: false },
    comment: HASH_AFTER_SPACE,
    // In the brackets of an extended glob or a regular expression, a "#" after a space starts no comment.
    verbatim: [SHELL_HEREDOC, /(?:[@?*+!]|=~[ \t]+\S*?)\((?:[^()]|\([^()]*\)){0,200}?(?<=\s)#[^)]*/g],
    toolRules: SHELL_RULES,
    strictFormat: true,
  }),
  language({
    files: /\.ps[dm]?1$/,
    grammar: "powershell",
    layout: SPACED,
    comment: /(?<!\S)(?:#.*|<#[\s\S]*?#>)/y,
    // Here-strings, and the line after a backtick, which continues a command.
    verbatim: [/@(["'])[ \t]*\n[\s\S]*?\n\1@/g, /`[ \t]*\n\s*/g],
    toolRules: POWERSHELL_RULES,
    strictFormat: true,
  }),
  language({
    files: /\.[rR]$/,
    grammar: "r",
    layout: SPACED,
    comment: HASH,
    // Roxygen and plumber comments generate exports, examples that are run, and routes.
    toolRules: [{ what: "an annotation", part: /^[ \t]*#['*][ \t]*@(?!param|return)[\s\S]*/gm }],
  }),
  language({
    files: /\.hs$/,
    grammar: "haskell",
    layout: LINES,
    comment: /--+(?:[ \t].*)?$|\{-(?!#)(?:(?!\{-)[\s\S])*?-\}/my,
    verbatim: [/\[[\w.]+\|[\s\S]*?\|\]/g],
    toolRules: [doctest(/>>>|prop>/)],
  }),
];
