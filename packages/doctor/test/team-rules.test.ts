import { describe, expect, test } from "vitest";
import { scratchDir } from "../../../tooling/scratch";
import { brief, CLAUDE_PROFILE, examine, PROFILE, profile } from "./examine";

const OTHER = ".github/agents/b.agent.md";

describe("who wins", () => {
  test("a personal agent hides the team's", () => {
    const report = examine(
      { [PROFILE]: profile() },
      { home: { ".copilot/agents/a.md": profile("name: Mine") } },
    );
    expect(report.agents).toMatchObject([{ id: "a", name: "Mine", origin: "user", hides: [PROFILE] }]);
    expect(brief(report)).toEqual([`warning shadowed-agent ${PROFILE}:1`]);
  });

  test("a personal copy of the same text is no fault", () => {
    expect(
      examine({ [PROFILE]: profile() }, { home: { ".copilot/agents/a.md": profile() } }).findings,
    ).toEqual([]);
  });

  test("a built-in agent takes the calls to its exact name", () => {
    const report = examine({ [PROFILE]: profile("name: code-review"), [OTHER]: profile("name: Explore") });
    expect(brief(report)).toEqual([expect.stringContaining(`warning built-in-name ${PROFILE}`)]);
  });

  test("two IDs with one name both load", () => {
    const report = examine({ [PROFILE]: profile("name: Same"), [OTHER]: profile("name: Same") });
    expect(report.agents).toHaveLength(2);
    expect(brief(report)).toEqual([`warning duplicate-name ${OTHER}:3`]);
  });

  test("an organisation's agents come last", () => {
    const org = scratchDir({ "agents/a.agent.md": profile(), "agents/c.agent.md": profile() });
    expect(examine({ [PROFILE]: profile() }, { orgDirs: [org.root] }).agents).toMatchObject([
      { id: "a", origin: "repository", hides: [org.path("agents/a.agent.md")] },
      { id: "c", origin: "organisation" },
    ]);
  });

  test("an installed plugin's agents are listed, and its faults are not the user's", () => {
    const kit = scratchDir({
      "plugin.json": '{"name": "kit"}',
      "agents/a.md": profile("infer: true"),
      "agents/b.md": "",
    });
    const config = JSON.stringify({
      installedPlugins: [{ name: "kit", enabled: true, cache_path: kit.root }],
    });
    const report = examine({}, { home: { ".copilot/config.json": `// Managed\n${config}` } });
    expect(report).toMatchObject({ agents: [{ name: "kit:a", origin: "plugin" }], findings: [] });
  });

  test("profiles that a repository publishes are checked, and not listed", () => {
    const report = examine({ "agents/a.agent.md": "You help.", "agents/design.md": "# Design" });
    expect(report).toMatchObject({ agents: [], published: 1 });
    expect(brief(report)).toEqual(["error missing-front-matter agents/a.agent.md:1"]);
  });
});

describe("references", () => {
  test("dangling names are reported once for each key, with the name that was meant", () => {
    const report = examine({
      [PROFILE]: profile("agents: [Writer, Wirter, ghost]\nhandoffs:\n  - label: Go\n    agent: b.agent.md"),
      [OTHER]: profile("name: Writer\ninclude-custom-instructions: true"),
    });
    expect(brief(report)).toEqual([
      `warning unknown-agent ${PROFILE}:3`,
      `warning unknown-agent ${PROFILE}:6`,
    ]);
    expect(report.findings.map(({ fix }) => fix)).toEqual([
      'Write "Writer" for "Wirter". Add "ghost", or take it out.',
      'Write "Writer" for "b.agent.md".',
    ]);
  });

  test("subagents need a tool to call them with", () => {
    const report = examine({ [PROFILE]: profile("tools: [read]\nagents: [Explore]") });
    expect(brief(report)).toEqual([`warning missing-agent-tool ${PROFILE}:3`]);
  });
});

describe("a read-only agent", () => {
  const findings = (description, keys, file = PROFILE) =>
    examine({ [file]: `---\nname: a\ndescription: ${description}\n${keys}\n---\n` }).findings.map(
      ({ rule }) => rule,
    );

  test.each([
    ["Reviews code. Read-only.", "tools: [read, edit]"],
    ["A read-only reviewer", ""],
    ["Reviews, and never edits files", "tools: [edit/createFile]"],
    ["Read-only", "tools: Read, Write", CLAUDE_PROFILE],
    ["Read-only", "disallowedTools: Edit", CLAUDE_PROFILE],
  ])("%s, with %s, can edit", (...args) => expect(findings(...args)).toEqual(["read-only-can-edit"]));

  test.each([
    ["Reviews code. Read-only.", "tools: [read, search, execute]"],
    ["Sets up read-only replicas", "tools: [edit]"],
    ["Reviews code and fixes it", "tools: [edit]"],
    ["Read-only", "disallowedTools: Edit, Write", CLAUDE_PROFILE],
    ["Read-only", "permissionMode: plan", CLAUDE_PROFILE],
  ])("%s, with %s, is sound", (...args) => expect(findings(...args)).toEqual([]));
});

describe("AGENTS.md", () => {
  test("does not reach a Copilot subagent unless it asks", () => {
    expect(brief(examine({ [PROFILE]: profile("user-invocable: false") }))).toEqual([
      `warning subagent-without-instructions ${PROFILE}:3`,
    ]);
    expect(
      examine({ [PROFILE]: profile("user-invocable: false\ninclude-custom-instructions: true") }).findings,
    ).toEqual([]);
    expect(
      examine({ [PROFILE]: profile("user-invocable: false", "Read AGENTS.md first.") }).findings,
    ).toEqual([]);
  });

  test.each([
    ["CLAUDE.md", "@AGENTS.md"],
    [".claude/CLAUDE.md", "@../AGENTS.md"],
  ])("is hidden from Claude Code by a %s without %s", (file, line) => {
    const report = (text) => examine({ [CLAUDE_PROFILE]: profile("name: a"), [file]: text });
    expect(brief(report("See `@AGENTS.md`."))).toEqual([`warning subagent-without-instructions ${file}:1`]);
    expect(report("Be brief.").findings[0]?.fix).toContain(line);
    expect(report(`Be brief.\r\n${line}\r\n`).findings).toEqual([]);
  });

  test("is missed only where there are agents and no other instructions", () => {
    const files = { [PROFILE]: profile(), "AGENTS.md": null };
    expect(brief(examine(files))).toEqual(["warning missing-agents-md AGENTS.md:1"]);
    expect(examine({ ...files, ".github/copilot-instructions.md": "Be brief." }).findings).toEqual([]);
    expect(examine({ "AGENTS.md": null }).findings).toEqual([]);
  });
});

describe("without Squad", () => {
  const hooks = { ".github/hooks/a.json": '{"version": 1, "hooks": {"agentStop": []}}' };

  test("hooks that will not run are warnings", () => {
    const files = {
      ...hooks,
      ".github/hooks/b.json": "{\n,",
      ".github/copilot/settings.json": '{"disableAllHooks": true}',
    };
    expect(brief(examine(files))).toEqual([
      "warning hooks-disabled .github/copilot/settings.json:1",
      "warning untrusted-folder .github/hooks/a.json:1",
      "warning invalid-hook-file .github/hooks/b.json:2",
    ]);
  });

  test("trust is not asked for in CI, nor for the user's own hooks", () => {
    expect(examine(hooks, { env: { CI: "true" } }).findings).toEqual([]);
    expect(
      examine({}, { home: { ".copilot/hooks/a.json": hooks[".github/hooks/a.json"] } }).findings,
    ).toEqual([]);
  });

  test("a profile that git ignores is reported", () => {
    expect(brief(examine({ [PROFILE]: profile(), ".gitignore": ".github/\n" }))).toEqual([
      `warning ignored-by-git ${PROFILE}:1`,
    ]);
  });
});
