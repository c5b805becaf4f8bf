import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { CAT, CONFIG, installed, LEAD, LOCK, OWL, profile, project, tree } from "./project";
import { PACKAGES, squad } from "./squad";

describe("a first install", () => {
  test("leaves the project's linter and formatter with nothing to say", () => {
    const settings = { formatter: { indentStyle: "space" } };
    const repo = installed({ "biome.json": JSON.stringify(settings) });
    expect(repo.run("specialist", "api", "--role", "reviewer", "--paths", "api/**").code).toBe(0);
    const biome = join(PACKAGES, "../node_modules/.bin/biome");
    const check = ["ci", "--error-on-warnings", ".github/squad/gate", ".github/hooks", LOCK, CONFIG];
    expect(spawnSync(biome, check, { cwd: repo.root, encoding: "utf8" })).toMatchObject({ status: 0 });
  });

  test("works with no package.json, from a subfolder, and writes at the git root", () => {
    const repo = scratchRepo({ "go.mod": "module example.com/a\n", "cmd/main.go": "package main\n" });
    const { code, stdout, stderr } = squad({ ...repo, root: repo.path("cmd") }, "init");
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toContain("copilot --agent capybara");
    expect(
      Object.keys(tree(repo.root))
        .filter((path) => !path.includes("/gate/"))
        .sort(),
    ).toEqual([
      LEAD,
      CAT,
      OWL,
      ".github/hooks/squad.json",
      ".github/squad/.gitattributes",
      CONFIG,
      ".github/squad/config.schema.json",
      LOCK,
      "AGENTS.md",
      "cmd/main.go",
      "go.mod",
    ]);
    expect(repo.read("AGENTS.md")).toContain("go test");
    expect(JSON.parse(repo.read(CONFIG))).toEqual({
      $schema: "./config.schema.json",
      version: 1,
      extends: ["@squad/trio"],
    });
  });

  test("is the same in every repository, and leaves an AGENTS.md alone", () => {
    const [one, other] = [installed(), installed()];
    expect(one.tree()).toEqual(other.tree());
    expect(one.read("AGENTS.md")).toBe("Indent with care\n");
  });

  test("is not written again by a second run", () => {
    const repo = installed({}, "--host", "copilot,claude");
    const stamps = () => Object.keys(repo.tree()).map((path) => statSync(repo.path(path)).mtimeMs);
    const before = stamps();
    for (const args of [["init"], ["sync"], ["sync", "--check"]]) {
      expect(repo.run(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining("up to date") });
    }
    expect(stamps()).toEqual(before);
  });

  test("shows no drift in a checkout with CRLF line ends", () => {
    const repo = installed({}, "--host", "copilot,claude");
    repo.git("config", "core.autocrlf", "true");
    repo.commit();
    repo.write({ ".github": null, ".claude": null });
    repo.git("checkout", ".");
    expect(repo.read(OWL)).toContain("\r\n");
    expect(repo.run("sync", "--check").code).toBe(0);
  });

  test("writes nothing in a dry run", () => {
    const repo = project();
    const before = repo.tree();
    expect(repo.run("init", "--dry-run").stdout).toContain("+name: Owl");
    expect(repo.tree()).toEqual(before);
  });

  test("says that the loop is not enforced where there is no git", () => {
    expect(squad(scratchDir(), "init")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("git init"),
    });
  });

  test("gives Trio and Duo one Owl, whichever bin runs", () => {
    const [one, other] = [project({}, ["trio", "duo"]), project({}, ["duo", "trio"])];
    for (const repo of [one, other]) repo.run("init");
    expect(
      one
        .roster()
        .members.map(({ id }) => id)
        .sort(),
    ).toEqual(["capybara", "capybara-duo", "cat", "owl"]);
    expect(tree(one.path(".github"))).toEqual(tree(other.path(".github")));
  });
});

describe("a file of the user's in the way", () => {
  test.for([
    ["the same path", OWL, profile("Mine")],
    ["another case", ".github/agents/Owl.agent.md", profile("Mine")],
    ["the same display name", ".github/agents/reviewer.agent.md", profile("Owl")],
    ["the same id", ".github/agents/owl.md", profile("Mine")],
    ["the hook file", ".github/hooks/squad.json", "{}\n"],
  ])("by %s is kept until --force, which makes a backup", ([, path, text]) => {
    const repo = project({ [path]: text });
    const refused = repo.run("init");
    expect(refused.code).toBe(1);
    expect(refused.stderr).toContain(`sync --force ${path}`);
    expect(repo.read(path)).toBe(text);

    const forced = repo.run("sync", "--force", path);
    expect(forced.code).toBe(0);
    expect(repo.read(/backup: (.+)\)/.exec(forced.stdout)[1])).toBe(text);
    expect(repo.git("status", "--short", "-uall")).not.toContain("backups");
    expect(repo.run("sync", "--check").code).toBe(0);
  });

  test("does not include their other agents, however broken", () => {
    const files = { ".github/agents/a.agent.md": profile("A"), ".github/agents/b.md": "---\n: [\n" };
    expect(installed(files).tree()).toMatchObject(files);
  });
});

describe("bad usage", () => {
  test.for([
    [["innit"], 'Did you mean "init"?'],
    [["init", "--hots", "claude"], 'Did you mean "--host"?'],
    [["init", "--host", "clade"], 'Did you mean "claude"?'],
    [["init", "--host"], "needs a value"],
    [["init", "--cwd", "nowhere"], "not a folder"],
    [["sync"], "not installed here"],
    [["sync", "--force", "--keep"], "cannot be used together"],
    [["remove", "now"], "one argument too many"],
  ])("%j exits 2 and writes nothing", ([args, message]) => {
    const dir = scratchDir();
    expect(squad(dir, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(tree(dir.root)).toEqual({});
  });
});
