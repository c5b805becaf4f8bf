import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { CAT, CONFIG, installed, LOCK, NEW_OPENING, OWL, profile, project, SETTINGS, tree } from "./project";
import { squad } from "./squad";

const THEIR_HOOK = { hooks: [{ type: "command", command: "say done" }] };

describe("remove", () => {
  test("undoes init, AGENTS.md and empty folders included", () => {
    const repo = scratchRepo();
    squad(repo, "init", "--host", "copilot,claude");
    const before = tree(repo.root);
    expect(squad(repo, "remove", "--dry-run").stdout).toContain(OWL);
    expect(tree(repo.root)).toEqual(before);
    expect(squad(repo, "remove")).toMatchObject({ code: 0, stdout: expect.not.stringContaining("Left") });
    expect(readdirSync(repo.root)).toEqual([".git"]);
  });

  test("leaves and lists what the user wrote or changed", () => {
    const repo = installed({ ".github/agents/mine.agent.md": profile("Mine") });
    const theirs = {
      [OWL]: "Mine now",
      [CONFIG]: "// Not even valid",
      ".github/squad/gate/gate.cjs": "// Patched",
      ".github/squad/notes.txt": "Notes",
    };
    repo.write({ ...theirs, ".github/temp_reports/a/review_1.md": "APPROVED" });
    const { code, stdout } = repo.run("remove");
    expect(code).toBe(0);
    for (const path of [...Object.keys(theirs), ".github/temp_reports/"])
      expect(stdout.split("Left in place:")[1]).toContain(path);
    expect(repo.tree()).toMatchObject(theirs);
    expect(Object.keys(tree(repo.path(".github")))).toHaveLength(6);
  });

  test("clears away an attempted merge that nobody worked on", () => {
    const repo = installed();
    repo.edit(CAT, /You are Cat.*/, "Mine.");
    repo.release("@squad/trio", "1.1.0", NEW_OPENING);
    repo.run("sync");
    repo.run("remove");
    expect(Object.keys(tree(repo.path(".github")))).toEqual(["agents/cat.agent.md"]);
  });

  test("works with the lock lost", () => {
    const repo = installed({}, "--host", "copilot,claude");
    repo.write({ [LOCK]: null, [OWL]: "Mine now" });
    expect(repo.run("remove").code).toBe(0);
    expect(Object.keys(repo.tree()).filter((path) => path.includes("/"))).toEqual([OWL, CONFIG]);
  });
});

describe("Claude Code's settings", () => {
  test.for([
    "",
    "{}",
    '{ "hooks": { } }\n',
    '{"model":"opus","hooks":{"Stop":[]}}',
    `\uFEFF${JSON.stringify({ hooks: { Stop: [THEIR_HOOK] }, env: { A: "é" } }, null, "\t").replaceAll("\n", "\r\n")}`,
  ])("come back byte for byte: %j", (text) => {
    const repo = project({ [SETTINGS]: text });
    const before = repo.tree();
    expect(repo.run("init", "--host", "claude").code).toBe(0);
    expect(repo.read(SETTINGS)).toContain("SubagentStop");
    repo.run("remove");
    expect(repo.tree()).toEqual(before);
  });

  test("are kept when Claude Code cannot read them, and the user is told that the gate is off", () => {
    const repo = project({ [SETTINGS]: '{\n    // Why\n    "model": "opus", // Because\n}\n' });
    const before = repo.tree();
    const told = { code: 1, stderr: expect.stringMatching(/Claude Code ignores.*not enforced/s) };
    expect(repo.run("init", "--host", "claude")).toMatchObject(told);
    expect(repo.run("sync", "--check")).toMatchObject(told);
    repo.run("remove");
    expect(repo.tree()).toEqual(before);
  });

  test("keep what the user added after the install, even within Squad's group", () => {
    const repo = installed({}, "--host", "claude");
    const settings = JSON.parse(repo.read(SETTINGS));
    settings.hooks.Stop[0].hooks.push(...THEIR_HOOK.hooks);
    repo.write({ [SETTINGS]: JSON.stringify({ model: "opus", ...settings }, null, 4) });
    expect(repo.run("sync", "--check").code).toBe(0);
    repo.run("remove");
    expect(JSON.parse(repo.read(SETTINGS))).toEqual({ model: "opus", hooks: { Stop: [THEIR_HOOK] } });
  });

  test.for(['{"model": ', "[]", '{"hooks": {"Stop": {}}}'])(
    "that are broken stop the install: %s",
    (text) => {
      const repo = project({ [SETTINGS]: text });
      const before = repo.tree();
      expect(repo.run("init", "--host", "claude")).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(SETTINGS),
      });
      expect(repo.tree()).toEqual(before);
    },
  );
});

describe("--user", () => {
  test("installs into each host's own folder, and leaves the repository alone", () => {
    const repo = scratchRepo();
    const [home, copilot] = [scratchDir({ [SETTINGS]: '{"model": "opus"}\n' }), scratchDir()];
    const place = {
      root: repo.root,
      env: { ...repo.env, HOME: home.root, USERPROFILE: home.root, COPILOT_HOME: copilot.root },
    };
    expect(squad(place, "init", "--user", "--host", "copilot,claude").code).toBe(0);
    expect(tree(repo.root)).toEqual({});
    expect(copilot.read("hooks/squad.json")).toContain(copilot.path("squad/gate/gate.cjs"));
    expect(home.read(SETTINGS)).toContain(home.path(".claude/squad/gate/gate.cjs"));
    expect(squad(place, "specialist", "api", "--role", "reviewer", "--user").code).toBe(0);
    expect([copilot.exists("agents/api.agent.md"), home.exists(".claude/agents/api.md")]).toEqual([
      true,
      true,
    ]);
    expect(squad(place, "sync", "--user", "--check").code).toBe(0);

    expect(squad(place, "remove", "--user").code).toBe(0);
    expect(Object.keys(tree(copilot.root))).toEqual(["squad/agents/api.md", "squad/config.json"]);
    expect(home.read(SETTINGS)).toBe('{"model": "opus"}\n');
  });
});
