import { describe, expect, test } from "vitest";
import { call, chat, claudeCode, fail, read, shell } from ".";
import { LEAD, OWL, testProject } from "./test-project";

const send = (repo, script) => chat(claudeCode, { cwd: repo.root, agent: "Lead" }).send("Go", script);
const replying = (hookEventName, output) => ({
  [hookEventName]: { replies: [{ hookSpecificOutput: { hookEventName, ...output } }] },
});

describe.concurrent("Claude Code", () => {
  test("a matcher is not anchored", async () => {
    const repo = testProject(claudeCode, {
      PreToolUse: { matcher: "^(?!Read$).*" },
      PostToolUse: { matcher: "ea." },
    });
    await send(repo, { [LEAD]: [read("a.txt"), shell("true")] });
    expect(repo.payloads()).toMatchObject([
      { event: "PostToolUse", tool_name: "Read" },
      { event: "PreToolUse", tool_name: "Bash" },
    ]);
  });

  test("a rewritten prompt reaches the subagent whole, and long context does not", async () => {
    const prompt = "prompt ".repeat(9000).trim();
    const additionalContext = "x".repeat(10_001);
    const updatedInput = { subagent_type: "owl", description: "Review", prompt, run_in_background: false };
    const repo = testProject(claudeCode, {
      ...replying("PreToolUse", { updatedInput }),
      ...replying("SubagentStart", { additionalContext }),
    });
    const turn = await send(repo, { [LEAD]: [call("Owl", "Short", { background: true })], [OWL]: [] });
    expect(turn.requestsOf(OWL)[0].latest).toContain(prompt);
    expect(turn.requestsOf(OWL)[0].latest).not.toContain(additionalContext);
    expect(JSON.stringify(turn.requestsOf(LEAD)[1].body)).not.toContain(prompt);
  });

  test("a failed subagent gives no SubagentStop, and hooks can tell the lead and the user", async () => {
    const repo = testProject(claudeCode, {
      SubagentStop: {},
      Stop: { replies: [{ systemMessage: "Unreviewed" }] },
      ...replying("PostToolUseFailure", { additionalContext: "Try again" }),
    });
    const turn = await send(repo, { [LEAD]: [call("Owl", "Review it")], [OWL]: [fail()] });
    expect(repo.payloads().map(({ event }) => event)).toEqual(["PostToolUseFailure", "Stop"]);
    expect(turn.requestsOf(LEAD)[1].latest).toContain("Try again");
    expect(turn.output).toContain("Unreviewed");
  });

  test.for([
    [null, true],
    ["Other rules\n", false],
  ])("with CLAUDE.md as %j, a subagent sees AGENTS.md: %s", async ([claudeMd, seen]) => {
    const repo = testProject(claudeCode, {}, { "AGENTS.md": "Indent with care\n", "CLAUDE.md": claudeMd });
    const turn = await send(repo, { [LEAD]: [call("Owl", "Review it")], [OWL]: [] });
    expect(turn.requestsOf(OWL)[0].latest.includes("Indent with care")).toBe(seen);
  });
});
