import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diagnose } from "../../packages/doctor/src";
import { chat, claudeCode, copilotCli, offeredAgents } from "../hosts";
import { type Files, scratchDir, scratchRepo } from "../scratch";

const CLAUDE_BUILT_INS = ["claude", "Explore", "general-purpose", "Plan", "statusline-setup"];

const agent = (name, more = "") => `---\nname: ${name}\ndescription: Helps\n${more}\n---\nYou help.\n`;
const described = (name, value) => `---\nname: ${name}\ndescription: ${value}\n---\nYou help.\n`;
const withKeys = (yaml) => (name) => agent(name, yaml);
const server = (yaml) => withKeys(`mcp-servers:\n  docs: ${yaml}`);

/** Each makes the text of a profile from its name. Some load and some do not, and the hosts say which. */
const PROFILES = {
  plain: agent,
  crlf: (name) => agent(name).replaceAll("\n", "\r\n"),
  cr: (name) => agent(name).replaceAll("\n", "\r"),
  bom: (name) => `\uFEFF${agent(name)}`,
  utf16: (name) => Buffer.from(`\uFEFF${agent(name)}`, "utf16le"),
  latin1: (name) => Buffer.from(described(name, "Café"), "latin1"),
  "blank-line-first": (name) => `\n${agent(name)}`,
  "space-first": (name) => ` ${agent(name)}`,
  "comment-first": (name) => `<!-- note -->\n${agent(name)}`,
  fenced: (name) => `\`\`\`chatagent\n${agent(name)}\`\`\`\n`,
  "spaces-after-fence": (name) => agent(name).replaceAll("---", "---  "),
  "language-after-fence": (name) => agent(name).replace("---", "---yaml"),
  "long-closing-fence": (name) => agent(name).replace("\n---\n", "\n-----\n"),
  "text-after-closing-fence": (name) => agent(name).replace("\n---\n", "\n---"),
  "dots-as-closing-fence": (name) => agent(name).replace("\n---\n", "\n...\n"),
  unclosed: (name) => `---\nname: ${name}\ndescription: Helps\n`,
  "no-body": (name) => `---\nname: ${name}\ndescription: Helps\n---`,
  "no-header": () => "You help.\n",
  "empty-header": () => "---\n---\nYou help.\n",
  empty: () => "",
  "long-body": (name) => agent(name) + "word ".repeat(7000),
  "at-size-limit": (name) => agent(name).padEnd(2 ** 20, "x"),
  "over-size-limit": (name) => agent(name).padEnd(2 ** 20 + 1, "x"),
  "example-in-body": (name) => `${agent(name)}\n---\nname: [\n---\n`,
  "no-name": () => "---\ndescription: Helps\n---\nYou help.\n",
  "number-name": () => agent("42"),
  "spaced-name": (name) => agent(`${name} Two`),
  "padded-name": (name) => agent(`" ${name} "`),
  "empty-name": () => agent('""'),
  "null-name": () => agent(""),
  "colon-name": (name) => agent(`${name}:x`),
  "no-description": (name) => `---\nname: ${name}\n---\nYou help.\n`,
  "null-description": (name) => described(name, ""),
  "empty-description": (name) => described(name, '""'),
  "number-description": (name) => described(name, "42"),
  "list-description": (name) => described(name, "[a, b]"),
  "date-description": (name) => described(name, "2026-01-02"),
  "bare-colon": (name) => described(name, "Use when: asked"),
  "bare-backtick": (name) => described(name, "`x` helps"),
  "stray-quote": (name) => described(name, "'It's fine'"),
  "bad-escape": (name) => described(name, '"C:\\Users"'),
  "smart-quotes": (name) => described(name, "“Helps”"),
  "dashes-in-value": (name) => described(name, "Before --- after"),
  "block-text": (name) => described(name, ">-\n  Use when: asked"),
  "unindented-text": (name) => described(name, '"One\ntwo"'),
  "control-character": (name) => described(name, "Helps \u001b now"),
  "c1-character": (name) => described(name, '"Helps \u0090 now"'),
  "surrogate-escape": (name) => described(name, '"\\ud83d\\ude00"'),
  "unknown-tag": (name) => described(name, "!note Helps"),
  comment: withKeys("# a note"),
  anchor: withKeys("metadata: {a: &x [1], b: *x}"),
  "repeated-key": withKeys("description: Again"),
  "repeated-unknown-key": withKeys("team: a\nteam: b"),
  "keys-on-one-line": withKeys("model: 'a'tools: [read]"),
  "tools-leading-comma": withKeys("tools: [read\n, search]"),
  "tab-indent": withKeys("tools:\n\t- read"),
  "unknown-key": withKeys("color: blue"),
  "tools-text": withKeys("tools: read, search"),
  "tools-over-lines": withKeys("tools: [\n  read,\n  search,\n]"),
  "tools-null": withKeys("tools:"),
  "tools-mapping": withKeys("tools: {read: true}"),
  "tools-number": withKeys("tools: [read, 3]"),
  "tools-bare-star": withKeys("tools: *"),
  "model-list": withKeys("model: [a, b]"),
  "model-empty-list": withKeys("model: []"),
  "model-null": withKeys("model:"),
  "model-number": withKeys("model: 4.1"),
  "model-policy": withKeys("model-policy: always"),
  "quoted-boolean": withKeys('user-invocable: "false"'),
  "yes-boolean": withKeys("user-invocable: yes"),
  "capital-boolean": withKeys("user-invocable: False"),
  hidden: withKeys("user-invocable: false\ndisable-model-invocation: true"),
  infer: withKeys("infer: false"),
  "for-vscode": withKeys("target: vscode"),
  "wrong-editor-keys": withKeys("target: 3\nagents: 3\nhandoffs: 3\nargument-hint: [x]"),
  "skills-text": withKeys("skills: a, b"),
  "server-local": server('{command: x, args: [], tools: ["*"]}'),
  "server-remote": server('{type: http, url: "http://127.0.0.1:1", tools: ["*"]}'),
  "server-no-tools": server("{command: x, args: []}"),
  "server-no-args": server('{command: x, tools: ["*"]}'),
  "server-number-env": server('{command: x, args: [], tools: ["*"], env: {A: 1}}'),
  "server-list": withKeys("mcp-servers: [docs]"),
  "hook-command": withKeys("hooks: {preToolUse: [{type: command, command: 'true'}]}"),
  "hook-group": withKeys("hooks: {PreToolUse: [{matcher: Bash, hooks: [{type: command, command: 'true'}]}]}"),
  "hook-unknown-event": withKeys("hooks: {onSave: [{command: 'true'}]}"),
  "hook-text": withKeys("hooks: {PreToolUse: 'true'}"),
};

const profilesIn = (folder, suffix): Files =>
  Object.fromEntries(
    Object.entries(PROFILES).map(([name, make]) => [`${folder}/${name}${suffix}`, make(name)]),
  );

/** Names every profile after its place, so that a list of names shows which file won. */
const named = (paths: string[], prefix = ""): Files =>
  Object.fromEntries(paths.map((path) => [path, agent(prefix + path.replace(/\W+/g, "_"))]));

const predicted = (host, options) =>
  diagnose({ ...options, hosts: [host] })
    .agents.map(({ name }) => name)
    .sort();

async function claudeAgents(options) {
  const { stdout } = await chat(claudeCode, options).send("Hello");
  const start = stdout.split("\n").find((line) => line.includes('"subtype":"init"')) ?? "{}";
  return JSON.parse(start)
    .agents.filter((name) => !CLAUDE_BUILT_INS.includes(name))
    .sort();
}

describe("doctor lists the agents that the Copilot CLI offers", () => {
  test.each([
    [".github/agents", ".agent.md"],
    [".claude/agents", ".md"],
  ])("from profiles in %s, however they were saved", async (folder, suffix) => {
    const { root: cwd, env } = scratchRepo(profilesIn(folder, suffix));
    const offered = (await offeredAgents({ cwd, env })).sort();
    expect(offered).toContain("bom");
    expect(offered).not.toContain("bare-colon");
    expect(predicted("copilot", { cwd, env })).toEqual(offered);
  });

  test("and has an error for exactly the profiles that it drops", async () => {
    const { root: cwd, env } = scratchRepo(profilesIn(".github/agents", ".agent.md"));
    const { agents, findings } = diagnose({ cwd, env });
    const refused = findings.filter(
      ({ severity, surfaces }) => severity === "error" && surfaces.includes("copilot-cli"),
    );
    const files = [...agents.map(({ file }) => file), ...new Set(refused.map(({ file }) => file))];
    expect(files.sort()).toEqual(Object.keys(profilesIn(".github/agents", ".agent.md")).sort());
  });

  test.each([".", "app/web"])("when IDs clash, started in %s", async (folder) => {
    const repo = scratchRepo({
      ...named([
        ...["user", "deep", "claude", "Case", "both", "a--b"].map((id) => `.github/agents/${id}.agent.md`),
        ...["both.md", "a/b.agent.md", "x/y/z.md", ".dot.md", ".dot/in.md", "upper.MD", "twin.md"].map(
          (path) => `.github/agents/${path}`,
        ),
        ...["claude", "case", "fallback", "only", "deep"].map((id) => `.claude/agents/${id}.md`),
        ".github/agents/broken-user.agent.md",
        "app/.github/agents/deep.agent.md",
        "app/web/.claude/agents/claude.md",
        "app/web/.claude/agents/only.md",
        "other/.github/agents/sibling.agent.md",
        "agents/published.agent.md",
        "shared/linked.md",
        "shared/folder/inner.md",
      ]),
      ".github/agents/fallback.agent.md": "No front matter",
      ".github/agents/twin.agent.md": "No front matter",
      ".github/agents/same-1.agent.md": agent("Same"),
      ".github/agents/same-2.agent.md": agent("Same"),
      ".github/agents/explore.agent.md": agent("explore"),
    });
    symlinkSync("../../shared/linked.md", repo.path(".github/agents/link.agent.md"));
    symlinkSync("../../shared/folder", repo.path(".github/agents/folder"));
    symlinkSync(".", repo.path(".github/agents/loop"));
    symlinkSync("gone.md", repo.path(".github/agents/dangling.agent.md"));
    const home = scratchDir({
      ...named(
        [".copilot/agents/user.agent.md", ".copilot/agents/mine.md", ".claude/agents/theirs.md"],
        "home",
      ),
      ".copilot/agents/broken-user.agent.md": "No front matter",
    });
    const options = { cwd: repo.path(folder), env: { ...repo.env, HOME: home.root, USERPROFILE: home.root } };
    const offered = (await offeredAgents(options)).sort();
    expect(offered).toContain("home_copilot_agents_user_agent_md");
    expect(predicted("copilot", options)).toEqual(offered);
  });

  test("outside git, and with COPILOT_HOME", async () => {
    const dir = scratchDir(
      named([".github/agents/top.md", "work/.github/agents/near.md", "own/agents/near.md"]),
    );
    const options = { cwd: dir.path("work"), env: { ...scratchRepo().env, COPILOT_HOME: dir.path("own") } };
    const offered = (await offeredAgents(options)).sort();
    expect(offered).toContain("own_agents_near_md");
    expect(predicted("copilot", options)).toEqual(offered);
  });

  test("from added folders and plugins", async () => {
    const { root: cwd, env } = scratchRepo(named([".github/agents/both.agent.md"]));
    const extra = scratchDir({
      ...named([
        "added/.github/agents/both.agent.md",
        "added/.github/agents/more.agent.md",
        "added/.claude/agents/other.md",
        "kit/agents/both.agent.md",
        "kit/agents/sub/deep.md",
        "custom/team/one.md",
        "custom/agents/two.md",
        "shop/agents/three.md",
      ]),
      "shop/plugin.json": '{"name": "shop"}',
      "kit/plugin.json": '{"name": "kit"}',
      "custom/.claude-plugin/plugin.json": '{"name": "custom", "agents": "./team"}',
    });
    const installed = {
      name: "shop",
      marketplace: "",
      enabled: true,
      installed_at: "2030-01-01T00:00:00Z",
      cache_path: extra.path("shop"),
    };
    extra.write({ [`${env.HOME}/.copilot/config.json`]: JSON.stringify({ installedPlugins: [installed] }) });
    const [addDirs, pluginDirs] = [[extra.path("added")], [extra.path("kit"), extra.path("custom")]];
    const args = [
      ...addDirs.flatMap((dir) => ["--add-dir", dir]),
      ...pluginDirs.flatMap((dir) => ["--plugin-dir", dir]),
    ];
    const offered = (await offeredAgents({ cwd, env, args })).sort();
    expect(offered).toEqual(expect.arrayContaining(["kit:both", "shop:three"]));
    expect(predicted("copilot", { cwd, env, addDirs, pluginDirs })).toEqual(offered);
  });
});

describe("doctor lists the agents that Claude Code offers", () => {
  test("from profiles however they were saved", async () => {
    const { root: cwd, env } = scratchRepo(profilesIn(".claude/agents", ".md"));
    const offered = await claudeAgents({ cwd, env });
    expect(offered).toContain("bare-colon");
    expect(offered).not.toContain("no-description");
    expect(predicted("claude", { cwd, env })).toEqual(offered);
  });

  test("and picks the same file when names clash", async () => {
    const profile = (name, place) => described(name, `From ${place}.`);
    const repo = scratchRepo({
      ".claude/agents/a.md": profile("deep", "root"),
      ".claude/agents/sub/b.md": profile("team", "root"),
      ".github/agents/c.agent.md": profile("copilot", "root"),
      "app/.claude/agents/d.md": profile("deep", "app"),
    });
    const home = scratchDir({
      ".claude/agents/e.md": profile("team", "home"),
      ".claude/agents/f.md": profile("mine", "home"),
    });
    const kit = scratchDir({
      ".claude-plugin/plugin.json": '{"name": "kit"}',
      "agents/g.md": profile("team", "kit"),
    });
    const options = { cwd: repo.path("app"), env: { ...repo.env, HOME: home.root, USERPROFILE: home.root } };
    const { requests } = await chat(claudeCode, { ...options, args: ["--plugin-dir", kit.root] }).send(
      "Hello",
    );
    const offered = JSON.stringify(requests[0]?.body).match(/[\w:]+: From \w+\./g);
    const { agents } = diagnose({ ...options, hosts: ["claude"], pluginDirs: [kit.root] });
    const description = (file) => /From \w+\./.exec(repo.read(file))?.[0];
    expect(agents.map(({ name, file }) => `${name}: ${description(file)}`).sort()).toEqual(offered?.sort());
  });
});

test("the Copilot CLI takes GitHub's tools under the cloud agent's prefix, as doctor advises", async () => {
  const repo = scratchRepo({
    ".github/agents/a.agent.md": agent("a", "tools: [github/issue_read]"),
    "server.cjs": `
      const tools = [{ name: "issue_read", inputSchema: { type: "object" } }];
      require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const { id, method, params } = JSON.parse(line);
        const hello = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "x", version: "1" } };
        const result = { initialize: hello, "tools/list": { tools } }[method];
        const answer = result ? { result } : { error: { code: -32601, message: "Unknown method" } };
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
      });`,
  });
  const standIn = { type: "local", command: process.execPath, args: [repo.path("server.cjs")], tools: ["*"] };
  const args = ["--additional-mcp-config", JSON.stringify({ mcpServers: { "github-mcp-server": standIn } })];
  const { requests } = await chat(copilotCli, { cwd: repo.root, agent: "a", args }).send("Hello");
  expect(requests[0]?.tools).toContain("github-mcp-server-issue_read");
});
