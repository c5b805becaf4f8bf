import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CAT, CONFIG, installed, LOCK, NEW_ENDING, NEW_OPENING, OWL, project } from "./project";

const MINE = "You are Cat, as edited.";
const ATTEMPT = ".github/squad/local/merges/github/agents/cat.agent.md";

function edited() {
  const repo = installed();
  repo.edit(CAT, /You are Cat.*/, MINE);
  return repo;
}

function conflicted() {
  const repo = edited();
  repo.release("@squad/trio", "1.1.0", NEW_OPENING);
  return repo;
}

describe("an upgrade", () => {
  test.for([
    ["LF", (text) => text],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["mixed line ends", (text) => text.replace(/\n\n/g, "\r\n\n")],
    ["a BOM and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["no last line break", (text) => text.trimEnd()],
  ])("keeps an edit saved with %s", ([, save]) => {
    const repo = installed();
    const expected = repo.read(CAT).replace(/You are Cat.*/, MINE);
    repo.write({ [CAT]: save(expected) });
    expect(repo.run("sync", "--check").code).toBe(0);
    repo.release("@squad/trio", "1.1.0", NEW_ENDING);
    const { code, stdout } = repo.run("sync");
    expect(code).toBe(0);
    expect(stdout).toContain("@squad/trio 1.0.0 -> 1.1.0");
    const text = repo.read(CAT);
    expect(text).toContain("A new last line.");
    expect(text.replaceAll("\r\n", "\n").replace("A new last line.\n\n", "")).toBe(expected);
    expect(text.includes("\r\n")).toBe(save(expected).includes("\r\n"));
  });

  test("shows in --check and --dry-run, which write nothing", () => {
    const repo = edited();
    repo.release("@squad/trio", "1.1.0", NEW_ENDING);
    const before = repo.tree();
    expect(repo.run("sync", "--check")).toMatchObject({ code: 1, stdout: expect.stringContaining(CAT) });
    expect(repo.run("sync", "--dry-run")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("\n+A new last line."),
    });
    expect(repo.tree()).toEqual(before);
  });

  test("follows the content of the shared roles, with no new version", () => {
    const repo = installed();
    repo.release("@squad/core", "100.0.0", ["roles/owl.md", /\n$/, "\nHoot.\n"]);
    repo.run("sync");
    expect(repo.read(OWL)).toContain("Hoot.");
  });

  test("removes a dropped agent, unless it was edited", () => {
    const [plain, changed] = [installed(), edited()];
    for (const repo of [plain, changed])
      repo.release("@squad/trio", "2.0.0", ["squad.json", /,\s*"cat": \{[^}]*\}/g, ""]);
    expect(plain.run("sync").code).toBe(0);
    expect(plain.exists(CAT)).toBe(false);
    expect(changed.run("sync")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("no longer part of the team"),
    });
    expect(changed.run("sync", "--keep")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${CAT} stays`),
    });
    expect(changed.run("sync", "--check").code).toBe(0);
    expect(changed.read(CAT)).toContain(MINE);
  });

  test("to an older pack needs a flag", () => {
    const repo = installed();
    repo.release("@squad/trio", "1.0.0-beta.1", NEW_ENDING);
    const before = repo.tree();
    expect(repo.run("sync")).toMatchObject({ code: 1, stderr: expect.stringContaining("--allow-downgrade") });
    expect(repo.tree()).toEqual(before);
    expect(repo.run("sync", "--allow-downgrade").stdout).toContain("1.0.0 -> 1.0.0-beta.1");
  });

  test("repairs a changed gate, and keeps a backup of it", () => {
    const repo = installed();
    const gate = ".github/squad/gate/gate.cjs";
    const original = repo.read(gate);
    repo.write({ [gate]: "// Mine\n" });
    expect(repo.run("sync", "--check").code).toBe(1);
    expect(repo.read(/backup: (.+)\)/.exec(repo.run("sync").stdout)[1])).toBe("// Mine\n");
    expect(repo.read(gate)).toBe(original);
  });
});

describe("a conflict", () => {
  test("leaves the live file as it was, on every run, with the attempt where no host looks", () => {
    const repo = conflicted();
    const before = repo.read(CAT);
    for (const { code, stderr } of [repo.run("sync"), repo.run("sync")]) {
      expect(code).toBe(1);
      for (const way of [ATTEMPT, "--continue", "--keep", "--force"]) expect(stderr).toContain(way);
    }
    expect(repo.read(CAT)).toBe(before);
    expect(repo.read(ATTEMPT)).toContain(`<<<<<<< yours\n${MINE}`);
    expect(repo.run("sync", "--check").code).toBe(1);
  });

  test.for([
    ["--keep", MINE],
    ["--force", "You are Cat, as released."],
    ["--continue", "You are Cat, as merged."],
  ])("is settled by %s, and the next release merges again", ([flag, line]) => {
    const repo = conflicted();
    repo.run("sync");
    if (flag === "--continue") {
      expect(repo.run("sync", flag)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("not finished"),
      });
      repo.edit(ATTEMPT, /<{7}[\s\S]*>{7} new/, line);
      repo.run("sync");
    }
    expect(repo.run("sync", flag, CAT).code).toBe(0);
    expect(repo.exists(ATTEMPT)).toBe(false);
    repo.release("@squad/trio", "1.2.0", NEW_ENDING);
    expect(repo.run("sync").code).toBe(0);
    expect(repo.read(CAT)).toContain(line);
    expect(repo.read(CAT)).toContain("A new last line.");
  });

  test("includes a merge that would give the front matter one key twice", () => {
    const repo = installed();
    repo.edit(CAT, "\n---\n", "\nmodel: mine\n---\n");
    repo.configure({ agents: { cat: { model: "theirs" } } });
    expect(repo.run("sync").code).toBe(1);
    expect(repo.read(CAT)).not.toContain("theirs");
  });

  test("is settled only for the files that are named", () => {
    const repo = conflicted();
    repo.edit(OWL, "You are Owl", "You are my Owl");
    expect(repo.run("sync", "--force", CAT).code).toBe(0);
    expect(repo.read(OWL)).toContain("You are my Owl");
  });
});

describe("the lock", () => {
  test("is rebuilt when lost, and an edited file waits for a decision", () => {
    const repo = edited();
    const before = repo.tree();
    repo.write({ [LOCK]: null });
    expect(repo.run("sync")).toMatchObject({ code: 1, stderr: expect.stringContaining(`--keep ${CAT}`) });
    expect(repo.run("sync", "--keep").code).toBe(0);
    expect(repo.tree()).toEqual({ ...before, [LOCK]: expect.any(String) });
  });

  const claiming = (key, path, value) => (text) =>
    JSON.stringify({ ...JSON.parse(text), [key]: { [path]: value } });
  test.for([
    ["cut short", (text) => text.slice(0, 300), "damaged"],
    ["in a merge conflict", (text) => `<<<<<<< HEAD\n${text}`, "damaged"],
    ["null", () => "null", "damaged"],
    ["from a newer release", () => '{"version": 2}', "newer Squad"],
    ["claiming a source file", claiming("files", ".gitignore", ["node_modules", ""]), "damaged"],
    ["claiming a file outside", claiming("generated", ".github/squad/gate/../../../../x", "0"), "damaged"],
  ])("that is %s changes nothing", ([, damage, message]) => {
    const repo = conflicted();
    repo.write({ [LOCK]: damage(repo.read(LOCK)) });
    const before = repo.tree();
    for (const command of ["sync", "remove"]) {
      expect(repo.run(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    }
    expect(repo.tree()).toEqual(before);
  });

  test("and the config of version 1 open whole", () => {
    const stored = (name) => readFileSync(join(__dirname, "fixtures/version-1", name), "utf8");
    const lock = JSON.parse(stored("lock.json"));
    const chief = ".github/agents/chief.agent.md";
    const repo = project({
      [CONFIG]: stored("config.json"),
      [LOCK]: stored("lock.json"),
      [chief]: lock.files[chief].join("\n").replace("You are Chief.", "You are my Chief."),
    });
    repo.configure({ maxIterations: 7 });
    const { code, stdout } = repo.run("sync");
    expect(code).toBe(0);
    // The pack is not installed, so all of this comes from the lock.
    expect(stdout).toContain("@acme/team is not installed here, so it stays at 1.2.3");
    expect(repo.read(chief)).toMatch(/You are my Chief\.[\s\S]*Stages of old:[\s\S]*At most 7 rounds/);
    expect(repo.read(".claude/agents/judge.md")).toMatch(/model: opus[\s\S]*You are Judge\./);
    expect(JSON.parse(repo.read(CONFIG)).extends).toEqual(["@acme/team"]);
    repo.run("remove");
    expect(repo.exists(".claude")).toBe(false);
  });
});

describe("an edited hook file", () => {
  const HOOKS = ".github/hooks/squad.json";

  test.for(['{"version":1,"hooks":{}}', "{"])("that no longer starts the gate is replaced: %s", (text) => {
    const repo = installed();
    const original = repo.read(HOOKS);
    repo.write({ [HOOKS]: text });
    expect(repo.run("sync", "--check").code).toBe(1);
    expect(repo.run("sync")).toMatchObject({ code: 0, stdout: expect.stringContaining("backup") });
    expect(repo.read(HOOKS)).toBe(original);
  });

  test("that still does is kept", () => {
    const repo = installed();
    repo.edit(HOOKS, '"timeoutSec": 90', '"timeoutSec": 200');
    expect(repo.run("sync", "--check").code).toBe(0);
  });
});

test("an agent whose file was renamed is not written a second time", () => {
  const repo = installed();
  repo.write({ ".github/agents/hoot.agent.md": repo.read(OWL), [OWL]: null });
  expect(repo.run("sync").code).toBe(1);
  expect(repo.exists(OWL)).toBe(false);
  repo.write({ ".github/agents/hoot.agent.md": null });
  expect(repo.run("sync").code).toBe(0);
  expect(repo.exists(OWL)).toBe(true);
});

test("doctor tells a pack that is older than the lock's from drift", () => {
  const repo = installed();
  repo.release("@squad/trio", "0.0.1");
  expect(repo.run("doctor").stdout).toContain("Install the newer release");
});
