import { expect, test } from "vitest";
import { changedComments, classifyFile, MAX_BYTES } from "../../src/classify/index";
import { bytes, classify, classifyEdit } from "./change";

test.each(["README.md", "pkg/readme.rst", "CHANGELOG", "CHANGES.txt", "SECURITY.md", "docs/guide/a.md"])(
  "%s is documentation, even when new or deleted",
  async (path) => {
    for (const [before, after] of [
      ["a", "b"],
      [undefined, "b"],
      ["a", undefined],
    ]) {
      expect(await classify(path, before, after)).toEqual({ kind: "comments", reason: "documentation" });
    }
  },
);

test.each([
  "AGENTS.md",
  "CLAUDE.md",
  "docs/AGENTS.md",
  "docs/a.mdx",
  "docs/conf.py",
  "docs/requirements.txt",
  "docs/owl.agent.md",
  ".github/agents/README.md",
  ".github/copilot-instructions.md",
  "skills/a/SKILL.md",
  "src/prompts/system.md",
  "test/fixtures/README.md",
  "history.js",
])("%s is not documentation", async (path) => {
  expect((await classify(path, "a", "b")).kind).toBe("code");
});

test.each([
  ["comments", "# A\n\n## Agent notes\n\n«→- New\n### More\n```sh\n# a\n```\n»\n## B\n"],
  ["comments", "# A\r\n«→\r\n## Agent notes\r\n- New\r\n»"],
  ["code", "«a→b»\n## Agent notes\n"],
  ["code", "## Agent notes\n\n## Rules\n«a→b»\n"],
  ["code", "## Agent notes\n<!-- squad:begin -->\n«a→b»\n"],
  ["code", "## Agent notes\n```\n## Rules\n«a→b»\n"],
  ["code", "## «Rules→Agent notes»\na\n"],
])("AGENTS.md: %s for %j", async (kind, source) => {
  expect((await classifyEdit("AGENTS.md", source)).kind).toBe(kind);
});

test.each([
  ["new file", "a.js", undefined, "// a"],
  ["deleted file", "a.js", "// a", undefined],
  ["not a known language", "a.xyz", "// a", "// b"],
  ["not UTF-8 or UTF-16 text", "a.js", "// a\0", "// b\0"],
  ["does not tokenise", "a.js", "f( // a", "f( // b"],
  ["does not tokenise", "a.py", "a = '''\n# a", "a = '''\n# b"],
  ["code changed", "a.ts", "f(1); // a", "f(2); // a"],
  ["code changed", "a.c", "int a; /* a", "int a; /* b"],
  ["too large to compare", "a.js", "// a", "// b\n".repeat(MAX_BYTES / 4)],
  ["a word or a gap too long to compare", "a.c", "// a", `// ${"b".repeat(1000)}`],
  ["a directive changed", "a.py", "a # noqa\nb", "a # noqa\nb # noqa"],
  ["a directive changed", "a.py", "a", "a # noqa"],
])("code, because: %s", async (reason, path, before, after) => {
  expect(await classify(path, before, after)).toEqual({ kind: "code", reason });
});

test("bytes that are not UTF-8 are never read as equal", async () => {
  const [before, after] = [Buffer.from("a = '\xe9'", "latin1"), Buffer.from("a = '\xe8'", "latin1")];
  expect((await classifyFile({ path: "a.py", before, after })).kind).toBe("code");
});

test("an unchanged file is none, in any language", async () => {
  expect((await classify("a.xyz", "a", "a")).kind).toBe("none");
});

test.each([
  [
    "a.js",
    "// a\nf();\n",
    "g();\n  // a\nf(); // b\n// c\n// d\n\n/*\n*/",
    [
      [3, 3],
      [4, 5],
      [7, 8],
    ],
  ],
  ["a.js", "// a\n// b\nf();\n", "// a\r\n// c\r\nf();\r\n", [[1, 2]]],
  ["a.js", "// a\nf();\n", "// a\nf();\n// a\n", [[3, 3]]],
  ["a.js", "// a\nf(", "// a\nf()", [[1, 1]]],
  ["a.js", "// a\n", undefined, []],
  ["a.py", undefined, 'def f():\n    """a\n    b"""\n    return "# c"\n', [[2, 3]]],
  ["a.js", "", "f(", undefined],
  ["a.xyz", "", "# a", undefined],
])("changed comments of %s, %j to %j", async (path, before, after, ranges) => {
  const expected = ranges?.map(([line, endLine]) => ({ line, endLine }));
  expect(await changedComments({ path, before: bytes(before), after: bytes(after) })).toEqual(expected);
});
