interface Language {
  extensions: string;
  docstrings: string;
}

export const LANGUAGES: Record<string, Language> = {
  TypeScript: {
    extensions: "ts tsx mts cts",
    docstrings: "TSDoc `/** */` on exports; leave types to the signature",
  },
  JavaScript: {
    extensions: "js jsx mjs cjs vue svelte astro",
    docstrings: "JSDoc `/** */` on exports, with `@param` and `@returns` where they add something",
  },
  Python: {
    extensions: "py pyi",
    docstrings: "PEP 257 docstrings on public names: a one-line summary, then a blank line and any details",
  },
  Go: { extensions: "go", docstrings: "a `//` comment on each exported name, starting with that name" },
  Rust: {
    extensions: "rs",
    docstrings:
      "`///` on public items, `//!` on modules; add `# Errors`, `# Panics` and `# Safety` where they apply",
  },
  Java: {
    extensions: "java",
    docstrings: "Javadoc `/** */` on public API; the first sentence is the summary",
  },
  Kotlin: { extensions: "kt", docstrings: "KDoc `/** */` on public API, with `[name]` links" },
  Scala: { extensions: "scala", docstrings: "Scaladoc `/** */` on public API" },
  Groovy: { extensions: "groovy", docstrings: "Groovydoc `/** */` on public API" },
  "C#": { extensions: "cs", docstrings: "`///` XML comments with `<summary>` on public members" },
  "F#": { extensions: "fs", docstrings: "`///` comments on public members" },
  Ruby: {
    extensions: "rb",
    docstrings: "a `#` block above public methods, in RDoc or YARD as the file does",
  },
  PHP: { extensions: "php", docstrings: "PHPDoc `/** */` where it says more than the declared types" },
  Elixir: { extensions: "ex exs", docstrings: "`@moduledoc` and `@doc` on public modules and functions" },
  Swift: {
    extensions: "swift",
    docstrings: "`///` DocC comments on public API, with `- Parameter` and `- Returns`",
  },
  Dart: { extensions: "dart", docstrings: "`///` on public API, starting with a one-sentence summary" },
  C: { extensions: "c", docstrings: "document a function at its declaration in the header" },
  "C++": {
    extensions: "cc cpp cxx hh hpp hxx cu",
    docstrings: "Doxygen comments at the declaration, in the style that the header uses",
  },
  Shell: {
    extensions: "sh bash",
    docstrings: "a `#` comment above a function, with its arguments and output",
  },
};
