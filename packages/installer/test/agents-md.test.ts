import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { squad } from "./squad";

const manifest = (scripts) => ({ "package.json": JSON.stringify({ scripts }), "src/index.js": "" });
const PROJECT = manifest({ test: "node --test" });

describe("squad agents-md", () => {
  test("writes the file at the root from a subfolder, and says what it did not find", () => {
    const repo = scratchRepo(PROJECT);
    const { code, stdout } = squad({ root: repo.path("src") }, "agents-md");
    expect(code).toBe(0);
    expect(stdout).toContain("created   ../AGENTS.md");
    expect(stdout).toContain("Found no command for: build, lint, format, type check.");
    expect(repo.read("AGENTS.md")).toContain("- Test: `npm test`");
    expect(repo.git("status", "--porcelain")).toBe("?? AGENTS.md");
  });

  test("--check fails with a diff until the block is refreshed, and writes nothing", () => {
    const repo = scratchRepo(PROJECT);
    expect(squad(repo, "agents-md", "--check")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("is missing"),
    });
    expect(repo.exists("AGENTS.md")).toBe(false);
    squad(repo, "agents-md");
    expect(squad(repo, "agents-md", "--check").code).toBe(0);

    const written = repo.read("AGENTS.md");
    repo.write(manifest({ test: "node --test", lint: "eslint ." }));
    const stale = squad(repo, "agents-md", "--check");
    expect(stale.code).toBe(1);
    expect(stale.stdout).toContain("+- Lint: `npm run lint`");
    expect(repo.read("AGENTS.md")).toBe(written);
    expect(squad(repo, "agents-md").stdout).toContain("updated   AGENTS.md");
    expect(squad(repo, "agents-md").stdout).toBe("AGENTS.md is up to date.\n");
  });

  test("what init writes is current", () => {
    const repo = scratchRepo(PROJECT);
    expect(squad(repo, "init").code).toBe(0);
    expect(squad(repo, "agents-md", "--check").code).toBe(0);
  });

  test("init leaves a hand-written file alone, and agents-md adds to it", () => {
    const rules = "\uFEFF# Rules\r\n\r\nNo globals.  ";
    const repo = scratchRepo({ ...PROJECT, "AGENTS.md": rules });
    squad(repo, "init");
    expect(repo.read("AGENTS.md")).toBe(rules);
    squad(repo, "agents-md");
    expect(repo.read("AGENTS.md").startsWith(`${rules}\r\n\r\n<!-- squad:begin`)).toBe(true);
  });

  test("--json prints only JSON, with warnings apart, and needs no git", () => {
    const dir = scratchDir({ ...PROJECT, "pyproject.toml": "[project" });
    const { code, stdout, stderr } = squad(dir, "agents-md", "--json");
    expect(code).toBe(0);
    expect(JSON.parse(stdout).commands.test[0]).toMatchObject({ run: "npm test", source: "package.json" });
    expect(stderr).toMatch(/^warning: pyproject\.toml was skipped/);
    expect(dir.exists("AGENTS.md")).toBe(false);
    expect(squad(dir, "agents-md", "--json", "--check").code).toBe(2);
  });

  test("adds to a file whose name is in another case", () => {
    const repo = scratchRepo({ ...PROJECT, "Agents.md": "# Rules\n" });
    squad(repo, "agents-md");
    expect(repo.git("status", "--porcelain")).toBe(" M Agents.md");
  });

  test("writes through a link inside the repository, and refuses one that leaves it", () => {
    const repo = scratchRepo({ ...PROJECT, "CLAUDE.md": "# Rules\n" });
    symlinkSync("CLAUDE.md", repo.path("AGENTS.md"));
    squad(repo, "agents-md");
    expect(lstatSync(repo.path("AGENTS.md")).isSymbolicLink()).toBe(true);
    expect(repo.read("CLAUDE.md")).toContain("npm test");

    const outside = scratchDir({ "notes.md": "mine" });
    repo.write({ "AGENTS.md": null });
    symlinkSync(outside.path("notes.md"), repo.path("AGENTS.md"));
    expect(squad(repo, "agents-md").stderr).toContain("symlink that leaves the repository");
    expect(outside.read("notes.md")).toBe("mine");
  });

  test.each([
    ["is not UTF-8", Buffer.from("\uFEFF# Rules", "utf16le")],
    ["is not UTF-8", Buffer.from("# Règles", "latin1")],
    ["over the limit of 2 MB", Buffer.alloc(3_000_000, "x")],
    ["squad:begin on line 2", Buffer.from("# Rules\n<!-- squad:begin v1 -->\nMine\n")],
  ])("keeps a file that it cannot use, and says why: %s", (cause, content) => {
    const repo = scratchRepo({ ...PROJECT, "AGENTS.md": content });
    const { code, stderr } = squad(repo, "agents-md");
    expect(code).toBe(2);
    expect(stderr).toContain(cause);
    expect(readFileSync(repo.path("AGENTS.md")).equals(content)).toBe(true);
  });
});
