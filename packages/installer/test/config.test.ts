import { expect, test } from "vitest";
import { CAT, CONFIG, installed, LEAD, NEW_ENDING, OWL } from "./project";

test("every customisation reaches its agent, and survives an upgrade", () => {
  const repo = installed({}, "--host", "copilot,claude");
  repo.configure({
    maxIterations: 3,
    stages: { cat: { maxIterations: 1 } },
    agents: {
      capybara: { tone: "Dry.", instructions: ["Use tabs.", "Never: guess."] },
      owl: { model: { copilot: "gpt-5", claude: "opus" }, strictness: "strict" },
      cat: { model: "small", tools: ["read"], strictness: "lenient" },
    },
  });
  repo.run("sync");
  repo.release("@squad/trio", "1.1.0", NEW_ENDING);
  expect(repo.run("sync").code).toBe(0);

  const role = (name) => repo.read(`node_modules/@squad/core/roles/${name}.md`).trim();
  const expected = {
    [LEAD]: ["At most 3 rounds", "At most 1 round.", "Dry.", "Use tabs.\nNever: guess."],
    [OWL]: ["model: gpt-5", role("strict")],
    [CAT]: ["model: small", "tools: [read]", role("lenient"), "A new last line."],
    ".claude/agents/owl.md": ["model: opus", role("strict")],
    ".claude/agents/cat.md": ["tools: Read\n"],
  };
  for (const [path, parts] of Object.entries(expected))
    for (const part of parts) expect(repo.read(path)).toContain(part);
  expect(repo.read(".claude/agents/cat.md")).not.toContain("model:");
  expect(repo.roster().stages.capybara.map(({ maxIterations }) => maxIterations)).toEqual([3, 1]);
});

test("extends switches from Trio to Duo and back", () => {
  const repo = installed();
  const agents = () => Object.keys(repo.tree()).filter((path) => path.includes("/agents/"));
  repo.add("duo");
  repo.configure({ extends: ["@squad/duo"] });
  repo.run("sync");
  expect(agents()).toEqual([".github/agents/capybara-duo.agent.md", OWL]);
  repo.configure({ extends: ["@squad/trio"] });
  repo.run("sync");
  expect(agents()).toEqual([LEAD, CAT, OWL]);
});

test("gate: false takes out the gate and every hook", () => {
  const repo = installed({}, "--host", "copilot,claude");
  repo.configure({ gate: false });
  repo.run("sync");
  expect([".github/hooks", ".github/squad/gate", ".claude/settings.json"].filter(repo.exists)).toEqual([]);
});

test("commands that edit the config keep its comments, commas, BOM and line ends", () => {
  const repo = installed();
  const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  repo.write({ [CONFIG]: saved('// Ours\n{\n\t"extends": ["@squad/trio"], // Why\n}\n') });
  repo.run("init", "--host", "claude");
  repo.run("specialist", "mole", "--role", "helper");
  expect(repo.read(CONFIG)).toBe(
    saved(`// Ours
{
\t"extends": ["@squad/trio"], // Why
\t"hosts": ["copilot", "claude"],
\t"agents": {
\t\t"mole": {
\t\t\t"role": "helper",
\t\t\t"profile": "agents/mole.md"
\t\t}
\t},
}
`),
  );
});

test.for([
  ['{\n"maxIteration": 3}', `${CONFIG}:2: maxIteration is not a known key. Did you mean "maxIterations"?`],
  ['{"extends": ["@squad/trio"], "agents": {"owk": {"tone": "Dry"}}}', 'Did you mean "owl"?'],
  [Buffer.from("\uFEFF{}", "utf16le"), "Save it as UTF-8"],
  ["", "value expected"],
])("bad config %# is refused by name", ([text, message]) => {
  const repo = installed();
  repo.write({ [CONFIG]: text });
  const before = repo.tree();
  expect(repo.run("sync")).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(repo.tree()).toEqual(before);
});

test.for([
  ['"agents": { "owl": { "paths": ["src/**"] } }', "agents.owl"],
  ['"agents": { "capybara": { "strictness": "strict" } }', "agents.capybara"],
  ['"agents": { "owll": { "tone": "Dry." } }', "agents.owll"],
  ['"stages": { "owl": { "paths": ["../src/**"] } }', "stages.owl"],
])("%s is refused at its line of the config", ([setting, entry]) => {
  const repo = installed();
  repo.write({ [CONFIG]: `{\n"extends": ["@squad/trio"],\n${setting}\n}` });
  expect(repo.run("sync")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${CONFIG}:3: ${entry}`),
  });
});
