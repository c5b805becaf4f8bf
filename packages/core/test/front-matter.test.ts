import fc from "fast-check";
import { expect, test } from "vitest";
import { codeBlock, codeSpan, parseFrontMatter, writeFrontMatter } from "../src";

fc.configureGlobal({ seed: 1, numRuns: 400 });

const awkward = fc.oneof(
  fc.string({ unit: "binary" }),
  fc
    .array(
      fc.constantFrom(
        "---",
        "\n",
        ": ",
        " #",
        '"',
        "'",
        "`",
        "no",
        "1",
        "null",
        "\u2028",
        "\u0085",
        " ",
        "a",
      ),
    )
    .map((parts) => parts.join("")),
);

test("a BOM, CRLF and spaces after a fence change nothing", () => {
  expect(parseFrontMatter("\uFEFF--- \r\nname: Owl\r\nsince: 2020-01-01\r\n---\t\r\nText\r\n")).toMatchObject(
    {
      data: { name: "Owl", since: "2020-01-01" },
      body: "Text\n",
    },
  );
});

const aliasBomb = Array.from(
  { length: 9 },
  (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`,
).join("\n");

test.for([
  ["Text", "missing", 1],
  ["---js\n{ ran: (globalThis.ran = true) }\n---\n", "missing", 1],
  ["---\nrun: !!js/function 'function () { globalThis.ran = true }'\n---\n", "syntax", expect.any(Number)],
  ["---\nname: Owl\n", "unclosed", 1],
  ["---\nname: Owl\ndescription: Use when: always\n---\n", "syntax", 3],
  ["---\nname: a\nname: b\n---\n", "syntax", 3],
  ["---\n- a\n---\n", "not-a-mapping", 2],
  [`---\nk0: &k0 [a]\n${aliasBomb}\n---\n`, "too-large", 2],
  [`---\na: &a ${"x".repeat(50_000)}\nb: [*a, *a]\n---\n`, "too-large", 2],
  [`---\na: 1${"\n".repeat(2_001)}---\n`, "too-large", 2],
  [`---\n# ${"x".repeat(100_000)}\n---\n`, "too-large", 2],
])("broken front matter %# is named, every time, and never run", ([text, fault, line]) => {
  for (const parsed of [parseFrontMatter(text), parseFrontMatter(text)])
    expect(parsed).toMatchObject({ ok: false, fault, line });
  expect(globalThis.ran).toBeUndefined();
});

test("whatever is written reads back the same", () => {
  fc.assert(
    fc.property(
      fc.record({ name: awkward, tools: fc.array(awkward), more: fc.record({ a: awkward }) }),
      (data) => {
        expect(parseFrontMatter(writeFrontMatter("Note", data, "Text"))).toMatchObject({
          data,
          body: "\nText\n",
        });
      },
    ),
  );
});

test("no text closes its own code span or block", () => {
  fc.assert(
    fc.property(awkward, (text) => {
      for (const quoted of [codeSpan(`a${text}`), codeBlock(text)]) {
        const [fence] = /^`+/.exec(quoted);
        expect(quoted.slice(fence.length, -fence.length)).not.toContain(fence);
      }
    }),
  );
});
