import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { CONFIG, installed, LEAD, OWL, packStore, profile, project, tree } from "./project";
import { squad } from "./squad";

const DUO = ".github/agents/capybara-duo.agent.md";
const helper = (path) => ({ agents: { mole: { role: "helper", profile: path } } });

/** What npx sets up for one package. */
function npx(pack) {
  const dir = scratchDir();
  const cache = scratchDir();
  const inner = (path) => `_npx/1/${path}`;
  const store = packStore({
    ...dir,
    path: (path) => cache.path(inner(path)),
    read: (path) => cache.read(inner(path)),
    exists: (path) => cache.exists(inner(path)),
    write: (files) =>
      cache.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [inner(path), text]))),
  });
  store.add(pack);
  const manifest = inner("package.json");
  cache.write({ [manifest]: cache.read(manifest).replace("devDependencies", "dependencies") });
  return { ...store, run: (repo, ...args) => squad({ ...repo, bin: store.bin(`@squad/${pack}`) }, ...args) };
}

describe("finding packs", () => {
  test("sync adopts a new dependency once", () => {
    const repo = installed();
    repo.add("duo");
    expect(repo.run("sync").stdout).toContain("@squad/duo 1.0.0 (added)");
    expect(repo.exists(DUO)).toBe(true);
    repo.configure({ extends: ["@squad/trio"] });
    for (const command of ["sync", "sync", "init"]) repo.run(command);
    expect(repo.exists(DUO)).toBe(false);
  });

  test("a pack that npx cannot reach stays as it is, and a shared agent moves on", () => {
    const repo = scratchRepo();
    const [trio, duo] = [npx("trio"), npx("duo")];
    for (const pack of [trio, duo]) pack.run(repo, "init");
    const before = repo.read(DUO);
    const news = ["capybara", "loop", "owl"].map((role) => [
      `roles/${role}.md`,
      /\n$/,
      `\nNew in ${role}.\n`,
    ]);
    trio.release("@squad/core", "100.1.0", ...news);

    expect(trio.run(repo, "sync").stdout).toContain("@squad/duo is not installed here");
    expect(trio.run(repo, "sync", "--check").code).toBe(0);
    expect(repo.read(DUO)).toBe(before);
    expect(repo.read(LEAD)).toMatch(/New in capybara[\s\S]*New in loop/);
    expect(repo.read(OWL)).toContain("New in owl.");

    duo.release("@squad/core", "100.1.0", ...news);
    duo.run(repo, "sync");
    expect(repo.read(DUO)).toMatch(/New in capybara[\s\S]*New in loop/);
  });

  test("under npx, messages name the pack and never a stranger's package", () => {
    expect(npx("trio").run(scratchRepo(), "sync").stderr).toContain("npx @squad/trio init");
  });

  test("loading a pack runs none of its code", () => {
    const repo = project();
    const bomb = `require("node:fs").writeFileSync(${JSON.stringify(repo.path("ran"))}, "")`;
    repo.addCustom(
      "mole",
      helper("a.md"),
      { "a.md": profile("Mole"), "index.js": bomb },
      { main: "index.js" },
    );
    expect(repo.run("init").code).toBe(0);
    repo.write({ "node_modules/mole/a.md": `---js\n${bomb}\n---\nText` });
    expect(repo.run("sync").code).toBe(2);
    expect(repo.exists("ran")).toBe(false);
  });
});

describe("a broken pack", () => {
  test.for([
    [
      "a cycle",
      (repo) => {
        repo.addCustom("a", { extends: ["b"] });
        repo.addCustom("b", { extends: ["a"] });
      },
      ["a extends b extends a"],
    ],
    ["a missing parent", (repo) => repo.addCustom("a", { extends: ["gone"] }), ["a/squad.json extends gone"]],
    [
      "another Owl",
      (repo) =>
        repo.addCustom(
          "a",
          { agents: { owl: { role: "reviewer", profile: "a.md" } } },
          { "a.md": profile("Owl") },
        ),
      ["agents.owl is defined differently"],
    ],
    [
      "an incompatible core",
      (repo) => repo.addCustom("a", {}, {}, { dependencies: { "@squad/core": "^200.0.0" } }),
      ["a needs @squad/core ^200.0.0"],
    ],
    ["a newer format", (repo) => repo.addCustom("a", { version: 2 }), ["needs a newer Squad"]],
    [
      "a path that leaves it",
      (repo) => repo.addCustom("a", helper("../../AGENTS.md")),
      ["is outside the pack"],
    ],
    [
      "an absolute path",
      (repo) => repo.addCustom("a", helper(repo.path("AGENTS.md"))),
      ["is outside the pack"],
    ],
    [
      "a link that leaves it",
      (repo) => {
        repo.addCustom("a", helper("a.md"));
        symlinkSync(repo.path("AGENTS.md"), repo.path("node_modules/a/a.md"));
      },
      ["symlink that leaves the pack"],
    ],
    [
      "a huge profile",
      (repo) => repo.addCustom("a", helper("a.md"), { "a.md": "x".repeat(3e6) }),
      ["limit of 2 MB"],
    ],
    [
      "a prompt too long for its host",
      (repo) => repo.addCustom("a", helper("a.md"), { "a.md": profile("Mole", "x".repeat(30_001)) }),
      ["takes 30000"],
    ],
    [
      "several faults",
      (repo) =>
        repo.addCustom(
          "a",
          {
            agents: { x: { role: "helper", profile: "x.md" }, y: { role: "helper", profile: "y.md" } },
            stages: { owk: {} },
          },
          { "x.md": "---\nname: [\n---\nText" },
        ),
      ["a/x.md:", "y.md does not exist", 'Did you mean "owl"?'],
    ],
  ])("with %s is refused, and nothing is written", ([, arrange, messages]) => {
    const repo = project();
    arrange(repo);
    const before = tree(repo.root);
    const { code, stderr } = repo.run("init");
    for (const message of messages) expect(stderr).toContain(message);
    expect(code).toBe(2);
    expect(tree(repo.root)).toEqual(before);
    expect(repo.exists(CONFIG)).toBe(false);
  });
});
