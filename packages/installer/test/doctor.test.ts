import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { PACKAGES, squad } from "./squad";

const OWL = ".github/agents/owl.agent.md";
const LEAD = ".github/agents/capybara.agent.md";
const CONFIG = ".github/squad/config.json";
const HOOKS = ".github/hooks/squad.json";

/** A repository that Copilot trusts, after `squad init`. */
function installed({ args = [], files = {}, pack = "trio" } = {}) {
  const repo = { ...scratchRepo({ "src/a.txt": "a\n", ...files }), bin: join(PACKAGES, pack, "bin.cjs") };
  repo.write({
    [join(repo.env.HOME, ".copilot/config.json")]: JSON.stringify({ trustedFolders: [repo.root] }),
  });
  expect(squad(repo, "init", ...args).code).toBe(0);
  const edit = (file, from, to) => repo.write({ [file]: repo.read(file).replace(from, to) });
  return { ...repo, edit };
}

function findings(place, ...args) {
  const { code, stdout } = squad(place, "doctor", "--json", ...args);
  const found = JSON.parse(stdout).findings.map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);
  expect(code).toBe(found.some((line) => line.startsWith("error")) ? 1 : 0);
  return found;
}

describe("a fresh install", () => {
  test.each([
    ["trio", "--host copilot"],
    ["trio", "--host claude"],
    ["trio", "--user --host copilot,claude"],
    ["duo", "--host copilot,claude"],
    ["classic", "--host copilot,claude"],
  ])("of %s with %s has no finding, even beside a CLAUDE.md", (pack, args) => {
    const repo = installed({ pack, args: args.split(" "), files: { "CLAUDE.md": "Be brief.\n" } });
    expect(findings(repo)).toEqual([]);
  });

  test("lists the team, asks for trust, and writes nothing", () => {
    const repo = scratchRepo();
    squad(repo, "init");
    const before = repo.git("status", "--porcelain", "--ignored", "--untracked-files=all");
    const { code, stdout } = squad(repo, "doctor");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^repository +Owl +\.github\/agents\/owl\.agent\.md$/m);
    expect(stdout).toContain("The gate has not fired here yet.");
    expect(findings(repo)).toEqual([`warning untrusted-folder ${HOOKS}`]);
    expect(repo.git("status", "--porcelain", "--ignored", "--untracked-files=all")).toBe(before);
  });
});

describe("an install for Copilot", () => {
  test.each([
    ["an edit to a prompt", (repo) => repo.edit(OWL, /$/, "\nMind the tests.\n"), []],
    [
      "a deleted reviewer",
      (repo) => repo.write({ [OWL]: null }),
      [`error reviewer-not-callable ${OWL}`, `warning out-of-sync ${OWL}`],
    ],
    [
      "a renamed reviewer",
      (repo) => repo.edit(OWL, "name: Owl", "name: Hoot"),
      [`error reviewer-not-callable ${OWL}`],
    ],
    [
      "a reviewer that no model may call",
      (repo) => repo.edit(OWL, "name: Owl", "name: Owl\ndisable-model-invocation: true"),
      [`error reviewer-not-callable ${OWL}`],
    ],
    [
      "a lead that cannot delegate",
      (repo) => repo.edit(LEAD, "name: Capybara", "name: Capybara\ntools: [read, edit]"),
      [`error reviewer-not-callable ${LEAD}`],
    ],
    [
      "a lead that lists only one reviewer",
      (repo) => repo.edit(LEAD, "name: Capybara", "name: Capybara\nagents: [Owl]"),
      [`error reviewer-not-callable ${LEAD}`],
    ],
    [
      "a broken lead",
      (repo) => repo.edit(LEAD, /^/, "\n"),
      [`error missing-front-matter ${LEAD}`, `error lead-not-loaded ${LEAD}`],
    ],
    [
      "a reviewer that can edit",
      (repo) => repo.edit(OWL, "tools: [", "tools: [edit, "),
      [`warning read-only-can-edit ${OWL}`],
    ],
    [
      "no hook file",
      (repo) => repo.write({ [HOOKS]: null }),
      [`error gate-missing ${HOOKS}`, `warning out-of-sync ${HOOKS}`],
    ],
    [
      "a part of the gate gone",
      (repo) => repo.write({ ".github/squad/gate/engine.cjs": null }),
      ["error gate-missing .github/squad/gate/engine.cjs", "warning out-of-sync .github/squad/gate/gate.cjs"],
    ],
    [
      "hooks switched off",
      (repo) => repo.write({ ".github/copilot/settings.json": '{"disableAllHooks": true}' }),
      ["error hooks-disabled .github/copilot/settings.json"],
    ],
    [
      "no Node",
      (repo) => Object.assign(repo.env, { PATH: scratchDir().root }),
      [`error node-missing ${HOOKS}`],
    ],
    [
      "SQUAD_GATE=off",
      (repo) => Object.assign(repo.env, { SQUAD_GATE: "off" }),
      [`warning gate-off ${CONFIG}`],
    ],
    [
      "a misspelt config",
      (repo) => repo.edit(CONFIG, "{", '{"gat": true,'),
      [`error broken-install ${CONFIG}`],
    ],
    [
      "a committed report",
      (repo) => {
        repo.write({ ".github/temp_reports/run/review.md": "Fine.\n" });
        repo.git("add", "--force", ".github/temp_reports");
      },
      ["warning reports-tracked .github/temp_reports/run/review.md"],
    ],
  ])("with %s", (_, damage, expected) => {
    const repo = installed();
    damage(repo);
    expect(findings(repo)).toEqual(expected);
  });

  test("is out of sync after a change to the config, until sync runs", () => {
    const repo = installed();
    repo.edit(CONFIG, "{", '{"agents": {"owl": {"tone": "Be curt."}},');
    expect(findings(repo)).toContain(`warning out-of-sync ${OWL}`);
    squad(repo, "sync");
    expect(findings(repo)).toEqual([]);
  });

  test("gives paths from the root when run in a subfolder", () => {
    const repo = installed();
    repo.edit(CONFIG, "{", "{{");
    expect(findings(repo, "--cwd", "src")).toEqual([`error broken-install ${CONFIG}`]);
  });
});

describe("an install for Claude Code", () => {
  const [lead, settings] = [".claude/agents/capybara.md", ".claude/settings.json"];
  const args = ["--host", "claude"];

  test("loses its hooks in a subfolder", () => {
    expect(findings(installed({ args }), "--cwd", "src")).toEqual([`warning hooks-in-parent ${settings}`]);
  });

  test("needs settings that are plain JSON", () => {
    const repo = installed({ args });
    repo.edit(settings, "{", "{ // mine");
    expect(findings(repo)).toEqual([`error invalid-hook-file ${settings}`]);
  });

  test.each(["tools: Read, Agent(owl)", "disallowedTools: Agent"])(
    "cannot reach a reviewer with %s",
    (keys) => {
      const repo = installed({ args });
      repo.edit(lead, "name: capybara", `name: capybara\n${keys}`);
      expect(findings(repo)).toEqual([`error reviewer-not-callable ${lead}`]);
    },
  );
});

describe("without Squad", () => {
  test("annotations go to stdout, or to stderr beside JSON", () => {
    const repo = scratchRepo({ [OWL]: "You review.\n" });
    const place = { ...repo, env: { ...repo.env, GITHUB_ACTIONS: "true" } };
    const annotation = `::error file=${OWL},line=1,title=missing-front-matter::The file has no front matter`;
    expect(squad(place, "doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining(annotation) });
    expect(squad(place, "doctor", "--json").stderr).toContain(annotation);
    expect(findings(place)).toEqual([`error missing-front-matter ${OWL}`]);
    expect(squad(repo, "doctor").output).not.toContain("::");
  });

  test("folders that flags name are read, outside git too", () => {
    const agent = "---\ndescription: Helps\n---\n";
    const dir = scratchDir({
      "more/.github/agents/a.md": agent,
      "kit/plugin.json": '{"name": "kit"}',
      "kit/agents/b.md": agent,
      "org/agents/c.md": agent,
    });
    const { stdout } = squad(
      dir,
      "doctor",
      "--json",
      "--add-dir",
      "more",
      "--plugin-dir",
      "kit",
      "--org-dir",
      "org",
    );
    expect(JSON.parse(stdout).agents.map(({ name }) => name)).toEqual(["a", "kit:b", "c"]);
  });

  test.each([
    ["--add-dir", "gone", "not a folder"],
    ["--host", "claud", '"claude"'],
  ])("%s %s is bad usage", (flag, value, words) => {
    expect(squad(scratchDir(), "doctor", flag, value)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

test("--json escapes what a terminal or GitHub Actions would act on, and keeps the value", () => {
  const name = "a\u009b\u202e ##[error]b";
  const repo = scratchRepo({
    ".github/agents/odd.agent.md": `---\nname: "a\\u009b\\u202e ##[error]b"\ndescription: Odd.\n---\nOdd.\n`,
  });
  const { stdout } = squad(repo, "doctor", "--json");
  expect(stdout).not.toMatch(/##\[|[\u009b\u202e]/);
  expect(JSON.parse(stdout).agents).toContainEqual(expect.objectContaining({ name }));
});
