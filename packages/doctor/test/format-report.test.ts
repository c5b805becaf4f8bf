import { expect, test } from "vitest";
import { formatReport } from "../src";
import { examine, PROFILE, profile } from "./examine";

test("the report has a table, then each fault once with errors last, then the totals", () => {
  const report = examine({
    [PROFILE]: profile("name: Ant\ninfer: true"),
    ".github/agents/b.agent.md": "---\nname: Bee\n---\n",
    ".github/agents/c.agent.md": profile("infer: true"),
    ".claude/agents/a.md": profile("name: a"),
  });
  expect(formatReport(report, new Date()).split("\n")).toEqual([
    "From        Agent  File                       Hides",
    "repository  Ant    .github/agents/a.agent.md  .claude/agents/a.md",
    "repository  c      .github/agents/c.agent.md",
    "",
    "warning .github/agents/a.agent.md:4 retired-key (copilot-cli, vscode, cloud-agent)",
    "warning .github/agents/c.agent.md:3 retired-key (copilot-cli, vscode, cloud-agent)",
    '  - The key "infer" is retired in favour of "disable-model-invocation" and "user-invocable".',
    "  - Fix: Remove it: true is the default.",
    "",
    "error .github/agents/b.agent.md:1 missing-description (copilot-cli, vscode, cloud-agent)",
    "  - The profile has no description, so the agent is not loaded.",
    '  - Fix: Add description: "What the agent does, and when to use it".',
    "",
    "GitHub Copilot will load 2 agents.",
    "1 error, 2 warnings.",
  ]);
});

test.each([
  [null, "has not fired here yet"],
  ["2030-01-10T11:59:30Z", "last fired here just now"],
  ["2030-01-10T11:59:00Z", "last fired here 1 minute ago"],
  ["2030-01-10T09:00:00Z", "last fired here 3 hours ago"],
  ["2030-01-01T12:00:00Z", "last fired here 9 days ago"],
])("a gate that last fired at %s", (lastFired, words) => {
  const report = { ...examine({}), gate: { lastFired } };
  expect(formatReport(report, new Date("2030-01-10T12:00:00Z"))).toContain(`The gate ${words}.`);
});
