import { execFile, execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchDir } from "../../../tooling/scratch";
import { CAT, CONFIG, installed, LOCK, NEW_ENDING, OWL, project, SETTINGS, tree } from "./project";
import { PACKAGES, squad } from "./squad";

const THEIRS = { [SETTINGS]: '{ "hooks": { } }\n' };

function upgrading() {
  const repo = installed(THEIRS, "--host", "copilot,claude");
  repo.edit(CAT, /You are Cat.*/, "Mine.");
  repo.release("@squad/trio", "1.1.0", NEW_ENDING);
  repo.configure({ maxIterations: 2 });
  return repo;
}

function reset(repo, files) {
  const bytes = Object.entries(files).map(([path, text]) => [path, Buffer.from(text, "latin1")]);
  repo.write({ ".github": null, ".claude": null, ...Object.fromEntries(bytes) });
}

function killedAt(repo, point, args) {
  const env = {
    ...repo.env,
    KILL_AT: String(point),
    NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, "kill-at.cjs"))}`,
  };
  return squad({ root: repo.root, env, bin: repo.bin("@squad/trio") }, ...args).code === null;
}

describe("a kill", () => {
  test.for([
    ["init --host copilot,claude", () => project(THEIRS), 40],
    ["sync", upgrading, 14],
    ["specialist api --role reviewer", () => installed(), 14],
    ["remove", upgrading, 35],
  ])("during %s leaves each file whole, and the next run completes the job", ([command, arrange, points]) => {
    const [repo, args] = [arrange(), command.split(" ")];
    const before = repo.tree();
    repo.run(...args);
    const after = repo.tree();
    const chosen = fc.sample(fc.integer({ min: 1, max: points }), { seed: 1, numRuns: 7, unbiased: true });
    for (const point of process.env.EVERY_KILL
      ? Array.from({ length: points }, (_, index) => index + 1)
      : new Set(chosen)) {
      reset(repo, before);
      expect(killedAt(repo, point, args), `killed at ${point}`).toBe(true);
      for (const [path, text] of Object.entries(repo.tree())) {
        if (path === LOCK) JSON.parse(text);
        else if (!path.endsWith(".squad-partial"))
          expect([before[path], after[path]].includes(text), path).toBe(true);
      }
      expect(repo.run(...args), `after a kill at ${point}`).toMatchObject({ code: 0 });
      expect(repo.tree(), `after a kill at ${point}`).toEqual(after);
    }
  });

  test("and then a newer release still merges once", () => {
    const repo = upgrading();
    expect(killedAt(repo, 13, ["sync"])).toBe(true);
    expect(repo.read(CAT)).toContain("A new last line.");
    repo.release("@squad/trio", "1.2.0", ["agents/cat.md", "A new last line.", "A newer one."]);
    expect(repo.run("sync").code).toBe(0);
    expect(repo.read(CAT)).toMatch(/Mine\.[\s\S]*A newer one\./);
    expect(repo.read(CAT)).not.toContain("A new last line.");
  });
});

describe.skipIf(process.platform === "win32")("a disk that refuses", () => {
  test("any more bytes loses nothing", () => {
    const repo = upgrading();
    const before = repo.tree();
    const limited = ['ulimit -f 4; exec "$@"', "sh", process.execPath, repo.bin("@squad/trio"), "sync"];
    const { status, stderr } = spawnSync("sh", ["-c", ...limited], {
      cwd: repo.root,
      env: repo.env,
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/Cannot change .*lock\.json[\s\S]*Free some space/),
    });
    expect(repo.tree()).toEqual(before);
    expect(repo.run("sync").code).toBe(0);
  });

  // Root may write anywhere, so there the command runs as nobody, if nobody can read this checkout.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  const canRun = spawnSync(process.execPath, [join(PACKAGES, "trio/bin.cjs")], user).status === 0;
  test.runIf(canRun)("one folder names it, and the next run completes the job", () => {
    const repo = upgrading();
    const mine = repo.read(CAT);
    execFileSync("chmod", ["-R", "a+rwX", repo.root]);
    chmodSync(repo.path(".github/agents"), 0o555);
    const { status, stderr } = spawnSync(process.execPath, [repo.bin("@squad/trio"), "sync"], {
      cwd: repo.root,
      env: repo.env,
      encoding: "utf8",
      ...user,
    });
    chmodSync(repo.path(".github/agents"), 0o755);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/Cannot change \.github\/agents[\s\S]*permissions/),
    });
    expect(repo.read(CAT)).toBe(mine);
    expect(repo.run("sync").code).toBe(0);
    expect(repo.read(CAT)).toMatch(/Mine\.[\s\S]*A new last line\./);
  });
});

test("commands that run at once all take effect", async () => {
  const repo = upgrading();
  const start = (...args) =>
    promisify(execFile)(process.execPath, [repo.bin("@squad/trio"), ...args], {
      cwd: repo.root,
      env: repo.env,
    });
  const names = ["a", "b", "c", "d"];
  await Promise.all([
    start("sync"),
    start("sync"),
    ...names.map((name) => start("specialist", name, "--role", "helper")),
  ]);
  expect(Object.keys(JSON.parse(repo.read(CONFIG)).agents).sort()).toEqual(names);
  expect(repo.read(CAT).match(/A new last line/g)).toHaveLength(1);
  expect(repo.run("sync", "--check").code).toBe(0);
});

describe("a symlink", () => {
  function link(repo, path, target) {
    repo.write({ [path]: null });
    mkdirSync(dirname(repo.path(path)), { recursive: true });
    symlinkSync(target, repo.path(path));
  }

  test.for([
    [OWL, "file"],
    [OWL, "missing"],
    [LOCK, "file"],
    [SETTINGS, "file"],
    [".github/agents", ""],
    [".github/squad/gate", ""],
    [".github/squad/local", ""],
  ])("at %s that leaves the repository is never followed", ([path, target]) => {
    const repo = upgrading();
    const outside = scratchDir({ file: "{}" });
    link(repo, path, outside.path(target));
    for (const args of [["sync", "--force"], ["remove"]]) {
      expect(repo.run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining("symlink") });
    }
    expect(tree(outside.root)).toEqual({ file: "{}" });
  });

  test("within the repository is followed and kept", () => {
    const repo = project({ "shared/keep": "" });
    link(repo, ".github/agents", "../shared");
    expect(repo.run("init").code).toBe(0);
    expect(readdirSync(repo.path("shared"))).toContain("owl.agent.md");
    link(repo, ".claude/agents", "../shared");
    expect(repo.run("init", "--host", "claude")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("are one folder"),
    });
  });
});
