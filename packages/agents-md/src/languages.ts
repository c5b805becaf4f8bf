interface Language {
  extensions: string;
  docstrings: string;
}

export const LANGUAGES: Record<string, Language> = {
  TypeScript: { extensions: "ts tsx mts cts", docstrings: "TSDoc `/** */`; leave types to the signature" },
  JavaScript: {
    extensions: "js jsx mjs cjs vue svelte astro",
    docstrings: "JSDoc `/** */`, with `@param` and `@returns` where they add something",
  },
  Python: {
    extensions: "py pyi",
    docstrings: "PEP 257; a one-line summary, then a blank line and any details",
  },
  Go: { extensions: "go", docstrings: "`//` above the declaration, starting with its name" },
  Rust: {
    extensions: "rs",
    docstrings: "`///` on items, `//!` on modules; `# Errors`, `# Panics` and `# Safety` where they apply",
  },
  Java: { extensions: "java", docstrings: "Javadoc `/** */`; the first sentence is the summary" },
  Kotlin: { extensions: "kt", docstrings: "KDoc `/** */`, with `[name]` links" },
  Scala: { extensions: "scala", docstrings: "Scaladoc `/** */`" },
  Groovy: { extensions: "groovy", docstrings: "Groovydoc `/** */`" },
  "C#": { extensions: "cs", docstrings: "`///` XML comments with `<summary>`" },
  "F#": { extensions: "fs", docstrings: "`///` above the declaration" },
  Ruby: { extensions: "rb", docstrings: "a `#` block above the method, in RDoc or YARD as the file does" },
  PHP: { extensions: "php", docstrings: "PHPDoc `/** */` where it says more than the declared types" },
  Elixir: { extensions: "ex exs", docstrings: "`@moduledoc` and `@doc`" },
  Swift: { extensions: "swift", docstrings: "`///` DocC comments, with `- Parameter` and `- Returns`" },
  Dart: { extensions: "dart", docstrings: "`///`, starting with a one-sentence summary" },
  C: { extensions: "c", docstrings: "at the declaration in the header" },
  "C++": {
    extensions: "cc cpp cxx hh hpp hxx cu",
    docstrings: "at the declaration, in the style that the header uses",
  },
  Shell: {
    extensions: "sh bash",
    docstrings: "a `#` comment above a function, with its arguments and output",
  },
};
