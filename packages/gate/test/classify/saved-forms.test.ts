import { describe, expect, test } from "vitest";
import { changedComments, classifyFile } from "../../src/classify/index";

const crlf = (text) => text.replaceAll("\n", "\r\n");
const utf16 = (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le");

const FORMS = {
  CRLF: (text) => Buffer.from(crlf(text)),
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": utf16,
  "UTF-16BE": (text) => utf16(text).swap16(),
  "no final newline": (text) => Buffer.from(text.trimEnd()),
};

const FILES = [
  ["a.ts", "// WORD\nconst a = `\nVALUE`;\n// WORD\n"],
  ["a.py", '"""WORD"""\na = "VALUE"  # WORD\n'],
  ["a.cs", '/// WORD\nclass A { string a = "VALUE"; } // WORD\n'],
  ["a.php", "<?php // WORD\n$a = 'VALUE';\n"],
  ["a.ps1", "# WORD\n$a = 'VALUE'\n"],
  ["a.yml", "# WORD\na: |\n  VALUE\n"],
  ["Dockerfile", "# WORD\nRUN a \\\n  VALUE\n"],
];

describe.each(Object.entries(FORMS))("saved with %s", (_form, save) => {
  test.each(FILES)("%s is read as a clean file is", async (path, text) => {
    const edit = (word) => ({ path, before: save(text), after: save(text.replaceAll(word, "café")) });
    expect((await classifyFile(edit("WORD"))).kind).toBe("comments");
    expect((await classifyFile(edit("VALUE"))).kind).toBe("code");
    expect((await changedComments(edit("WORD")))?.[0]).toEqual({ line: 1, endLine: 1 });
  });
});

test("a change of encoding is code", async () => {
  const decision = await classifyFile({ path: "a.py", before: Buffer.from("a\n"), after: utf16("a\n") });
  expect(decision).toEqual({ kind: "code", reason: "encoding changed" });
});
