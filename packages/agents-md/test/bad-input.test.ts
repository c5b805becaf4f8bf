import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchDir } from "../../../tooling/scratch";
import { detect, renderAgentsMd } from "../src";
import { ci, detectFiles, GO, npm } from "./project";

const MANIFESTS = {
  ...npm({ test: "jest", lint: "eslint ." }, {}, "web"),
  ...ci("make lint"),
  ...GO,
  ".gitattributes": "gen/* linguist-generated\n",
  ".gitignore": "target/\n",
  Makefile: "lint: a \\\n  b\na:\n\tgo vet ./...\n",
  justfile: "build:\n  go build\n",
  "web/.nvmrc": "22\n",
  "py/pyproject.toml": '[project]\nrequires-python = ">=3.11"\n',
  "py/requirements.txt": "pytest\n",
  "py/tox.ini": "[testenv:lint]\ncommands =\n  flake8\n",
  "py/a.py": "",
  "rs/Cargo.toml": '[package]\nrust-version = "1.80"\n',
  "rs/a.rs": "",
  "rb/Rakefile": "Rake::TestTask.new\n",
  "rb/a.rb": "",
};

test.each([
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["no last line break", (text) => text.trimEnd()],
  ["blank lines at both ends", (text) => `\n\n${text}\n\n`],
])("files saved with %s give the same result", async (_, save) => {
  const clean = await detectFiles(MANIFESTS);
  expect(clean.parts.map(({ commands }) => commands.test.length)).toEqual([1, 1, 1, 1]);
  const saved = Object.entries(MANIFESTS).map(([path, text]) => [path, save(text)]);
  expect(await detectFiles(Object.fromEntries(saved))).toEqual(clean);
});

test("JSON may have comments and trailing commas", async () => {
  const { commands } = await detectFiles({ "package.json": '// a\n{ "scripts": { "test": "jest", }, }' });
  expect(commands.test[0].run).toBe("npm test");
});

test.each([
  ["package.json", '{\n"scripts": <<<<<<<', "line 2"],
  ["composer.json", "", "it is empty"],
  ["pyproject.toml", "a = 1\n[project", "line 2"],
  [".github/workflows/ci.yml", "on: push\nrun: [", "unexpected end"],
  ["requirements.txt", Buffer.from("\uFEFFpytest", "utf16le"), "not UTF-8"],
  ["Makefile", "#".repeat(2 ** 20 + 1), "larger than 1 MiB"],
])("a bad %s is named in a warning, and the rest is detected", async (path, content, cause) => {
  const { warnings, commands } = await detectFiles({ ...GO, [path]: content });
  expect(warnings).toEqual([expect.stringContaining(`${path} was skipped`)]);
  expect(warnings[0]).toContain(cause);
  expect(commands.test[0].run).toBe("go test ./...");
});

test("says when a workspace has more parts than it reads", async () => {
  const members = Array.from({ length: 101 }, (_, index) => npm({ test: "jest" }, {}, `packages/p${index}`));
  const detection = await detectFiles(Object.assign(npm({}, { workspaces: ["packages/*"] }), ...members));
  expect(detection.warnings).toEqual(["Only the first 100 of 101 parts were read"]);
  expect(renderAgentsMd(detection).split("\n").length).toBeLessThan(45);
});

test("copies nothing from outside the repository", async () => {
  const outside = scratchDir({ ...npm({ test: "jest" }), token: "hunter2" });
  const dir = scratchDir(npm({}, { workspaces: ["../*", "linked", outside.root] }));
  symlinkSync(outside.root, dir.path("linked"));
  symlinkSync(outside.path("token"), dir.path(".nvmrc"));
  const detection = await detect(dir.root);
  expect(detection.parts).toEqual([]);
  expect(JSON.stringify(detection)).not.toContain("hunter2");
});

test("refuses a root that is not a folder", async () => {
  await expect(detect(scratchDir().path("gone"))).rejects.toMatchObject({ code: "not-a-folder" });
});

test("a manifest of any shape is read without a crash", async () => {
  const keys =
    `scripts tasks test lint workspaces workspace members packages dependencies devDependencies require
    packageManager engines node name run cmds deps depends melos exec steps jobs defaults working-directory
    constructor __proto__ toString`.split(/\s+/);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constantFrom(null, true, 1, "jest", "npm test", "**", "cd .."), fc.string()),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys), tie("value"), { minKeys: 4, maxKeys: 8 }),
    ),
  }));
  const files =
    "package.json deno.json composer.json pubspec.yaml Taskfile.yml pnpm-workspace.yaml .gitlab-ci.yml";
  const dir = scratchDir();
  const property = fc.asyncProperty(value, async (shape) => {
    dir.write(Object.fromEntries(files.split(" ").map((file) => [file, JSON.stringify(shape)])));
    expect(renderAgentsMd(await detect(dir.root))).toContain("squad:end");
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});
