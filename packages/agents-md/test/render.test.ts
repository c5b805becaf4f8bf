import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderAgentsMd } from "../src";
import { detectFiles, GO, npm, python, RUST } from "./project";

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

const before = await detectFiles(npm({ test: "jest", lint: "eslint ." }));
const after = await detectFiles({ ...npm({ test: "jest", build: "tsc" }), "pnpm-lock.yaml": "" });
const written = renderAgentsMd(before);

const member = (name) => npm({ test: "vitest run", build: "tsup" }, {}, `packages/${name}`);
const MONOREPO = {
  ...npm({ test: "turbo test", lint: "eslint ." }, { packageManager: "pnpm@10.0.0", main: "./dist/a.js" }),
  ...member("a"),
  ...member("b"),
  "pnpm-workspace.yaml": "packages: [packages/*]",
  "pnpm-lock.yaml": "",
  ".nvmrc": "22",
  ".gitignore": "dist\nout\n",
  ".gitattributes": "src/api/* linguist-generated\n",
};
const POLYGLOT = {
  ...npm({ test: "jest" }, {}, "web"),
  "api/go.mod": GO["go.mod"],
  "api/a.go": "",
};

test.each([
  ["empty", {}],
  ["python", { ...python('[dependency-groups]\ndev = ["pytest", "ruff"]'), "uv.lock": "" }],
  ["monorepo", MONOREPO],
  ["polyglot", POLYGLOT],
])("a new file: %s", async (name, files) => {
  await expect(renderAgentsMd(await detectFiles(files))).toMatchFileSnapshot(`golden/${name}.md`);
});

test("more code does not make the block stale", async () => {
  const text = renderAgentsMd(await detectFiles(POLYGLOT));
  const grown = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`web/f${index}.js`, ""]));
  expect(renderAgentsMd(await detectFiles({ ...POLYGLOT, ...grown }), text)).toBe(text);
});

test.each([
  ["Cargo.lock", RUST],
  ["package-lock.json", npm({ test: "jest" })],
  ["Gemfile.lock", { Gemfile: "", ".rubocop.yml": "", "a.rb": "" }],
])("an install that leaves an ignored %s does not make the block stale", async (lockfile, project) => {
  const files = { ...project, ".gitignore": `/${lockfile}\n` };
  const text = renderAgentsMd(await detectFiles(files));
  expect(renderAgentsMd(await detectFiles({ ...files, [lockfile]: "rubocop" }), text)).toBe(text);
});

describe("a refresh", () => {
  const refreshed = (from, to) => renderAgentsMd(after, written.replace(from, to));

  test("of an untouched file gives what a new one would hold", () => {
    expect(renderAgentsMd(after, written)).toBe(renderAgentsMd(after));
  });

  test("keeps a corrected command, and updates the others", () => {
    const text = refreshed("`npm test`", "`make check`");
    expect(text.match(/- Test: .*/g)).toEqual(["- Test: `make check`"]);
    expect(text).toContain("- Install: `pnpm install`");
    expect(renderAgentsMd(before, text)).toContain("- Test: `make check`");
  });

  test("keeps a corrected command that is no longer detected", () => {
    expect(refreshed("`npm run lint`", "`./lint`")).toContain("- Lint: `./lint`");
  });

  test("keeps a second line on a subject beside the generated one", () => {
    const text = refreshed("- Test:", "- Test: `./e2e`\n- Test:");
    expect(text.match(/- Test: .*/g)).toEqual(["- Test: `./e2e`", "- Test: `pnpm test`"]);
  });

  test("settles at once when the user has two lines on a subject", () => {
    const text = refreshed("`npm test`", "`./unit`").replace("- Languages", "- Test: `./e2e`\n- Languages");
    expect(renderAgentsMd(after, text)).toBe(text);
  });

  test("leaves a deleted line out", () => {
    expect(refreshed(/- Say why.*\n/, "")).not.toContain("Say why");
  });

  test.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a byte order mark", (text) => `\uFEFF${text.slice(text.indexOf("<!--"))}`],
    ["other bullets", (text) => text.replace(/^- /gm, "* ")],
    ["wrapped lines", (text) => text.replace(/^(- .{12,}?) /gm, "$1\n  ")],
    ["trailing spaces", (text) => text.replaceAll("\n", " \n")],
    ["no blank lines", (text) => text.replaceAll("\n\n", "\n")],
    ["indented markers", (text) => text.replaceAll("<!-- squad:", "  <!-- squad:")],
  ])("takes %s for no edit", (_, save) => {
    expect(renderAgentsMd(before, save(written))).toBe(save(written));
    const words = (text) => text.match(/[\w`]+/g).join(" ");
    expect(words(renderAgentsMd(after, save(written)))).toBe(words(save(renderAgentsMd(after))));
  });

  test("keeps the file's line ends", () => {
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    expect(renderAgentsMd(after, crlf(written))).toBe(crlf(renderAgentsMd(after)));
  });

  test("reads a version 1 block", () => {
    const text = renderAgentsMd(after, readFileSync(`${__dirname}/fixtures/version-1.md`, "utf8"));
    expect(text).toContain("- Install: `pnpm install`");
    expect(text).toContain("- Test: `npm test -- --silent`");
    expect(text).not.toContain("npm run lint");
  });

  test("takes markers in a code fence for an example", () => {
    const example = `\`\`\`md\n${written}\`\`\`\n`;
    expect(renderAgentsMd(after, example).startsWith(`${example}\n<!-- squad:begin`)).toBe(true);
  });

  test.each([
    ["a lost end", written.replace(/<!-- squad:end.*/, ""), "broken-block"],
    ["a lost start", written.replace(/<!-- squad:begin.*/, ""), "broken-block"],
    ["two blocks", written + written, "broken-block"],
    ["a newer format", written.replace("v1", "v2"), "newer-block"],
    [
      "a merge conflict",
      written
        .replace("- Test", "<<<<<<< HEAD\n- Test: `a`\n=======\n- Test")
        .replace("- Lint", ">>>>>>> b\n- Lint"),
      "conflict",
    ],
  ])("refuses %s", (_, text, code) => {
    expect(() => renderAgentsMd(after, text)).toThrow(expect.objectContaining({ code }));
  });
});

describe("for any text", () => {
  const piece = fc.oneof(
    fc.constantFrom("```", "~~~", "`", "- ", "- Test: ", "## Commands", "<!--", "-->", "  ", "$&", "\uFEFF"),
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const line = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(""));
  const text = fc.tuple(fc.array(line), fc.constantFrom("\n", "\r\n")).map(([lines, eol]) => lines.join(eol));

  test("a hand-written file keeps every byte, through any number of refreshes", () => {
    const property = fc.property(text, (own) => {
      const first = renderAgentsMd(before, own);
      expect(first.startsWith(own)).toBe(true);
      expect(renderAgentsMd(before, first)).toBe(first);
      expect(renderAgentsMd(after, first)).toBe(renderAgentsMd(after, own));
    });
    fc.assert(property, RUNS);
  });

  test("lines added to the block survive, and a second refresh changes nothing", () => {
    const lines = written.split("\n");
    const start = lines.findIndex((one) => one.includes("squad:begin")) + 1;
    const end = lines.findIndex((one) => one.includes("squad:end"));
    const own = line.filter((one) => !/```|~~~|\r|\n/.test(one));
    const edits = fc.array(fc.tuple(fc.integer({ min: start, max: end }), own), { maxLength: 5 });
    const property = fc.property(edits, (additions) => {
      const edited = additions.reduce((all, [at, one]) => all.toSpliced(at, 0, one), lines);
      const once = renderAgentsMd(after, edited.join("\n"));
      for (const [, one] of additions) expect(once).toContain(one.trim());
      expect(renderAgentsMd(after, once)).toBe(once);
    });
    fc.assert(property, RUNS);
  });

  test("a repository's text cannot close the block or start a line", () => {
    const hostile = fc.tuple(text, text).map((ends) => ends.join("\n<!-- squad:end -->\n"));
    const property = fc.property(hostile, (run) => {
      const commands = { ...before.commands, test: [{ run, source: run, toolchain: "Node.js" }] };
      const parts = [{ path: run, stack: before.stack, commands: after.commands }];
      const withText = (path) => ({ ...before, commands, generated: [path], parts: [{ ...parts[0], path }] });
      const first = renderAgentsMd(withText(run));
      expect(first.split(/\r\n?|\n/).length).toBe(renderAgentsMd(withText("a")).split("\n").length);
      expect(renderAgentsMd(before, first)).toBe(written);
    });
    fc.assert(property, RUNS);
  });
});
