import fc from "fast-check";
import { expect, test } from "vitest";
import { changedComments } from "../../src/classify/index";
import { bytes, classify } from "./change";

const seeded = { seed: 7, numRuns: 400 };

// A path, its line comment, and a statement around a string that may span lines.
const LANGUAGES = [
  ["a.ts", "//", "a = `", "`;"],
  ["a.go", "//", "var a = `", "`"],
  ["a.cpp", "//", 'auto a = R"x(', ')x";'],
  ["a.rs", "//", 'let a = r###"', '"###;'],
  ["a.java", "//", 'String a = """\n', '\n""";'],
  ["a.kt", "//", 'val a = """', ' """'],
  ["a.py", "#", 'a = """', ' """'],
  ["a.rb", "#", "a = <<~'END'\n", "\nEND"],
  ["a.sh", "#", "cat <<'END'\n", "\nEND"],
  ["a.lua", "--", "a = [=[", "]=]"],
  ["a.toml", "#", 'a = """', ' """'],
];
const textOf = (parts) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 12 }).map((chosen) => chosen.join(""));
const LOOKALIKES = ["//", "/*", "*/", "#", "--", "' ", '" ', " ", "b"];

test("no insertion into a string passes for a comment or for white space", async () => {
  const text = textOf([...LOOKALIKES, "\n"]);
  const property = fc.asyncProperty(
    fc.constantFrom(...LANGUAGES),
    text,
    text.filter(Boolean),
    text,
    async ([path, , open, close], head, added, tail) => {
      const file = (content) => `${open}${content}${close}\n`;
      expect((await classify(path, file(head + tail), file(head + added + tail))).kind).toBe("code");
    },
  );
  await fc.assert(property, seeded);
});

test("a new line comment is found whatever it holds, with any line ending", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...LANGUAGES),
    textOf(LOOKALIKES),
    fc.constantFrom("\n", "\r\n"),
    async ([path, marker, open, close], words, ending) => {
      const before = `${open}b${close}\n`.replaceAll("\n", ending);
      const after = `${marker} Why ${words}${ending}${before}`;
      expect((await classify(path, before, after)).kind).toBe("comments");
      const ranges = await changedComments({ path, before: bytes(before), after: bytes(after) });
      expect(ranges).toEqual([{ line: 1, endLine: 1 }]);
    },
  );
  await fc.assert(property, seeded);
});

test("any text gets an answer, and the same one when the change is undone", async () => {
  const text = textOf([
    ...LOOKALIKES,
    "\n",
    "\r\n",
    '"""',
    "`",
    "${",
    "}",
    "\\",
    "<<A",
    "<!--",
    "-->",
    "\ufeff",
  ]);
  const extensions = "js tsx c cs rs py rb ex sh php swift scala yml toml json tf css sql xml mk cmake";
  const property = fc.asyncProperty(
    fc.constantFrom(...extensions.split(" ")),
    fc.tuple(text, text, text),
    async (extension, [head, added, tail]) => {
      const [path, before, after] = [`a.${extension}`, head + tail, head + added + tail];
      expect((await classify(path, before, after)).kind).toBe((await classify(path, after, before)).kind);
    },
  );
  await fc.assert(property, { ...seeded, numRuns: 1000 });
});

test("a fragment repeated to any length gets an answer, and never hides a change of code", async () => {
  const fragment = textOf([...LOOKALIKES, "\n", '"""', "`", "${", "(", "\\", "<<A", "[[", "@a", "-"]);
  const property = fc.asyncProperty(
    fc.constantFrom(...LANGUAGES),
    fragment,
    fc.nat(100),
    async ([path, marker, open, close], part, times) => {
      const file = (value) => `${marker} ${value}\n${open}${value}${close}\n${part.repeat(times)}`;
      expect((await classify(path, file("a"), file("b"))).kind).toBe("code");
    },
  );
  await fc.assert(property, seeded);
});

test("a file that would keep an engine busy for ever is code", async () => {
  const source = "/* ".repeat(300_000);
  expect((await classify("a.css", source, `${source}a`)).kind).toBe("code");
});
