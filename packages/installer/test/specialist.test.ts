import { parseFrontMatter } from "@squad/core";
import { expect, test } from "vitest";
import { CONFIG, installed, LEAD, profile } from "./project";

test("reviewers become stages in the order that they came, ahead of the comment review", () => {
  const repo = installed();
  expect(
    repo.run(
      "specialist",
      "api",
      "--role",
      "reviewer",
      "--paths",
      "src/{api,rpc}/**, *.proto",
      "--paths",
      "a",
    ).code,
  ).toBe(0);
  repo.run("specialist", "security", "--role", "reviewer");
  expect(repo.roster().stages.capybara).toMatchObject([
    { reviewer: "owl" },
    { reviewer: "api", paths: ["src/{api,rpc}/**", "*.proto", "a"], report: "api_review" },
    { reviewer: "security" },
    { reviewer: "cat" },
  ]);
  expect(repo.read(LEAD)).toContain("api_review_N.md");
  expect(parseFrontMatter(repo.read(".github/agents/api.agent.md"))).toMatchObject({
    data: { name: "api", tools: ["read", "search", "execute"], "user-invocable": false },
    body: expect.stringContaining("CHANGES REQUIRED"),
  });
});

test("the lead learns of builders and helpers, and an edit to the scaffold reaches every host", () => {
  const repo = installed({}, "--host", "copilot,claude");
  repo.run(
    "specialist",
    "web",
    "--role",
    "builder",
    "--paths",
    "web/**",
    "--description",
    'Knows: "CSS" # all',
  );
  repo.run("specialist", "mole", "--role", "helper");
  expect(repo.read(LEAD)).toMatch(/\*\*web\*\*: Knows: "CSS" # all\. .*`web\/\*\*`.*\n- \*\*mole\*\*/);
  expect(repo.roster().stages.capybara).toHaveLength(2);
  repo.edit(".github/squad/agents/web.md", /\n$/, "\nUse grid.\n");
  repo.run("sync");
  for (const path of [".github/agents/web.agent.md", ".claude/agents/web.md"])
    expect(repo.read(path)).toContain("Use grid.");
});

test.for([
  [".github/agents/sec.agent.md", profile("Security Guard"), [], "Security Guard"],
  [".github/agents/Sec.agent.md", "\uFEFF---\r\n# Mine\r\ndescription: Checks\r\n---\r\nText", [], "Sec"],
  [
    ".github/agents/guard.agent.md",
    profile("Guard"),
    ["--profile", ".github/agents/guard.agent.md"],
    "Guard",
  ],
  ["docs/guard.agent.md", profile("Guard"), ["--profile", "docs/guard.agent.md"], "Guard"],
])("the existing %s serves as a profile, and is never rewritten", ([path, text, flags, name]) => {
  const repo = installed({ [path]: text });
  expect(repo.run("specialist", "sec", "--role", "reviewer", ...flags).code).toBe(0);
  expect(repo.read(LEAD)).toContain(`**${name}**`);
  expect(Object.keys(repo.tree()).filter((file) => file.startsWith(".github/agents/"))).toHaveLength(4);
  for (const args of [["sync", "--force"], ["remove"]]) expect(repo.run(...args).code).toBe(0);
  expect(repo.read(path)).toBe(text);
});

test("the same command again changes nothing", () => {
  const repo = installed();
  const args = ["specialist", "api", "--role", "reviewer", "--paths", "api/**"];
  repo.run(...args);
  const before = repo.tree();
  expect(repo.run(...args).code).toBe(0);
  expect(repo.run(...args, "--paths", "more/**").stderr).toContain(CONFIG);
  expect(repo.tree()).toEqual(before);
});

test.for([
  [["owl", "--role", "reviewer"], "is taken"],
  [["API Reviewer", "--role", "reviewer"], "api-reviewer"],
  [["../x", "--role", "helper"], "cannot name an agent"],
  [["api"], "--role is missing"],
  [["api", "--role", "reviwer"], 'Did you mean "reviewer"?'],
  [["api", "--role", "reviewer", "--paths", "a.ts", "b.ts"], "in quotes"],
  [["api", "--role", "helper", "--profile", "gone.md"], "does not exist"],
  [["api", "--role", "helper", "--profile", "../out.md"], "outside the repository"],
  [["api", "--role", "helper", "--profile", "AGENTS.md"], "front matter"],
  [["api", "--role", "helper", "--profile", LEAD], "Squad installed"],
])("%j is refused, and nothing is written", ([args, message]) => {
  const repo = installed();
  const before = repo.tree();
  expect(repo.run("specialist", ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(repo.tree()).toEqual(before);
});

test("an absolute --paths is read from the repository's root", () => {
  const repo = installed();
  expect(repo.run("specialist", "api", "--role", "reviewer", "--paths", repo.path("api/**")).code).toBe(0);
  expect(JSON.parse(repo.read(CONFIG)).stages.api.paths).toEqual(["/api/**"]);
});
