import { describe, expect, test } from "vitest";
import { brief, CLAUDE_PROFILE, examine, PROFILE, profile } from "./examine";

describe("a Copilot profile", () => {
  test.each([
    ["You help.", "error missing-front-matter", 1, "no front matter"],
    [profile().slice(4), "error missing-front-matter", 1, "opening line"],
    [`\n${profile()}`, "error missing-front-matter", 1, "very top"],
    [`\`\`\`chatagent\n${profile()}\`\`\``, "error missing-front-matter", 1, "code fences"],
    [Buffer.from(`\uFEFF${profile()}`, "utf16le"), "error missing-front-matter", 1, "UTF-8"],
    [Buffer.from(profile("name: Café"), "latin1"), "error not-utf8", 3, "UTF-8"],
    ["---\ndescription: Helps\n", "error invalid-front-matter", 1, "closing"],
    ["---\nname: A\ndescription: Use when: asked\n---\n", "error invalid-front-matter", 3, "in quotes"],
    [profile("description: Again"), "error invalid-front-matter", 3, "duplicated"],
    [profile("tools:\n\t- read"), "error invalid-front-matter", 4, "tab"],
    [profile("model: 'a'tools: [read]"), "error invalid-front-matter", 3, "same line"],
    ["---\nname: A\n---\n", "error missing-description", 1, "no description"],
    ['---\ndescription: " "\n---\n', "warning empty-description", 2, "blank"],
    [profile('user-invocable: "false"'), "error wrong-type", 3, "without quotes"],
    [profile("tools:"), "error wrong-type", 3, "no value"],
    [profile("mcp-servers:\n  docs: {command: x, args: []}"), "error invalid-mcp-server", 4, 'no "tools"'],
    [profile("hooks:\n  onSave: []"), "error invalid-hooks", 4, "onSave"],
    [profile("", "x".repeat(30_001)), "error body-too-long", 5, "30001"],
    [`\uFEFF${profile()}`, "warning byte-order-mark", 1, "BOM"],
    [profile("user-invokable: false"), "warning misspelt-key", 3, '"user-invocable"'],
    [profile("modelPolicy: required"), "warning misspelt-key", 3, '"model-policy"'],
    [profile("models: [a]"), "warning misspelt-key", 3, '"model"'],
    [profile("allowed-tools: [read]"), "warning misspelt-key", 3, '"tools"'],
    [profile("mcp_servers: [docs]"), "warning misspelt-key", 3, "and make it a mapping"],
    [profile("infer: false"), "warning retired-key", 3, "disable-model-invocation: true"],
    [profile("target: cli"), "warning ignored-value", 3, "vscode or github-copilot"],
    [profile("tools:\n  - read\n  - serach"), "warning misspelt-tool", 5, '"search"'],
    [profile("tools: read, exeute"), "warning misspelt-tool", 3, '"execute"'],
    [profile("tools: [github-mcp-server/get_me]"), "warning github-tool-prefix", 3, '"github/get_me"'],
    [profile("model: a | b"), "warning unusable-model", 3, "several names"],
    [profile("model: <model>"), "warning unusable-model", 3, "placeholder"],
    [profile("model: sonnet"), "warning unusable-model", 3, "Claude Code's"],
  ])("%#: gets one finding, on the right line", (text, finding, line, words) => {
    const report = examine({ [PROFILE]: text });
    expect(brief(report)).toEqual([`${finding} ${PROFILE}:${line}`]);
    expect(`${report.findings[0]?.message} ${report.findings[0]?.fix}`).toContain(words);
  });

  test.each([
    profile("tools: [read, read_file, Edit, edit/editFiles, 'Azure MCP/search', my-server/*, github/*]"),
    profile("model: [Claude Sonnet 4.5 (copilot), gpt-5]"),
    profile("mode: primary\nagent: agent\ncolor: blue\nversion: 2"),
    profile("agents: ['*']\nhandoffs: [{label: Go, agent: agent}, {label: Look, agent: Explore}]"),
    profile("", "An example:\n\n---\nname: [\n---"),
    profile("", "😀".repeat(30_000)),
    profile("target: vscode\ntools: [github-mcp-server/get_me]", "x".repeat(30_001)),
    profile("name: \uFFFD"),
  ])("%#: is sound", (text) => {
    const report = examine({ [PROFILE]: text });
    expect(report.findings).toEqual([]);
    expect(report.agents).toHaveLength(1);
  });

  test("that only the cloud agent refuses is still listed", () => {
    const { agents, findings } = examine({ [PROFILE]: profile("", "x".repeat(30_001)) });
    expect(agents).toHaveLength(1);
    expect(findings[0]?.surfaces).toEqual(["cloud-agent"]);
  });
});

describe("a Claude Code profile", () => {
  test.each([
    [profile(), "error invalid-name", 1],
    [profile("name: a:b"), "error invalid-name", 3],
    ['---\nname: a\ndescription: ""\n---\n', "error missing-description", 3],
    [profile("name: a\nhooks: {PreToolUse: x}"), "error invalid-hooks", 4],
    [profile("name: a\ntools: Read, bash"), "warning misspelt-tool", 4],
    [profile("name: a\ndisallowed-tools: Edit"), "warning misspelt-key", 4],
    [profile("name: a\nmodel: gpt-5"), "warning unusable-model", 4],
    [profile("name: a\nmodel: [opus, haiku]"), "warning unusable-model", 4],
    [profile("name: a\ntools: Agent(Explore, ghost), Read"), "warning unknown-agent", 4],
  ])("%#: gets one finding, on the right line", (text, finding, line) => {
    const report = examine({ [CLAUDE_PROFILE]: text }, { hosts: ["claude"] });
    expect(brief(report)).toEqual([`${finding} ${CLAUDE_PROFILE}:${line}`]);
  });

  test("is not held to Copilot's style", () => {
    const report = examine({ [CLAUDE_PROFILE]: profile("name: a\nmodel: sonnet\ntools: Read, Grep") });
    expect(report.findings).toEqual([]);
    expect(report.agents).toMatchObject([{ name: "a", hosts: ["copilot", "claude"] }]);
  });

  test("that Copilot drops is an error only where Copilot is in use", () => {
    const files = {
      [CLAUDE_PROFILE]: "---\nname: a\ndescription: Use when: asked\n---\n",
      "CLAUDE.md": "@AGENTS.md",
    };
    expect(examine(files).findings).toMatchObject([
      { severity: "warning", surfaces: ["copilot-cli", "vscode"] },
    ]);
    expect(examine({ ...files, ".github/agents/b.agent.md": profile() }).findings).toMatchObject([
      { severity: "error" },
    ]);
  });
});

describe("other Markdown in an agents folder", () => {
  test("is passed over when it is a README", () => {
    expect(examine({ [PROFILE]: profile(), ".github/agents/README.md": "# Agents" }).findings).toEqual([]);
  });

  test("gets one warning for the folder", () => {
    const report = examine({
      [PROFILE]: profile(),
      ".github/agents/notes.md": "# Notes",
      ".github/agents/shared/style.md": "# Style",
    });
    expect(brief(report)).toEqual(["warning not-a-profile .github/agents/notes.md:1"]);
    expect(report.findings[0]?.message).toContain("shared/style.md");
  });

  test("is an error when it is named like the profiles beside it", () => {
    const report = examine({
      ".github/agents/a.md": profile(),
      ".github/agents/b.md": "You help.",
      ".github/agents/STYLE.md": "# Style",
    });
    expect(brief(report)).toEqual([
      "warning not-a-profile .github/agents/STYLE.md:1",
      "error missing-front-matter .github/agents/b.md:1",
    ]);
  });
});
