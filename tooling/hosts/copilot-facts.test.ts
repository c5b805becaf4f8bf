import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call, chat, copilotCli, copilotSdk, fail, offeredAgents, read, say, shell, write } from ".";
import { LEAD, OWL, testProject } from "./test-project";

describe.concurrent.for([copilotCli, copilotSdk])("$name", (host) => {
  const start = (repo, options) => chat(host, { cwd: repo.root, agent: "Lead", ...options });

  test("a matcher is anchored, and postToolUseFailure ignores it", async () => {
    const matcher = "(?!view$).*";
    const repo = testProject(host, { preToolUse: { matcher }, postToolUseFailure: { matcher } });
    await start(repo).send("Go", { [LEAD]: [read("missing"), shell("true")] });
    expect(repo.payloads()).toMatchObject([
      { event: "postToolUseFailure", toolName: "view" },
      { event: "preToolUse", toolName: "bash" },
    ]);
  });

  test("hooks can brief a subagent, read its answer, and speak to the lead", async () => {
    const repo = testProject(host, {
      subagentStart: { replies: [{ additionalContext: "The brief" }] },
      subagentStop: {},
      postToolUse: { replies: [{ additionalContext: "Filed" }] },
      postToolUseFailure: { replies: [{ additionalContext: "Try again" }] },
    });
    const turn = await start(repo).send("Go", {
      [LEAD]: [call("Owl", "First"), call("Owl", "Second")],
      [OWL]: [say("APPROVED"), fail()],
    });
    expect(turn.requestsOf(OWL)[0].latest).toMatch(/The brief.*First/s);
    expect(repo.payloads().filter(({ event }) => event === "subagentStop")).toMatchObject([
      { agentDisplayName: "Owl", response: "APPROVED" },
    ]);
    const [, afterAnswer, afterFailure] = turn.requestsOf(LEAD);
    expect(afterAnswer.latest).toContain("Filed");
    expect(afterFailure.latest).toContain("Try again");
    expect(JSON.stringify(afterFailure.body)).not.toContain("The brief");
  });

  test("a stop is blocked eight times, each reason comes back as a prompt, and progress is shown", async () => {
    const replies = [
      { type: "progress", message: "Review due" },
      { decision: "block", reason: "Call Owl" },
    ];
    const repo = testProject(host, { agentStop: { replies }, userPromptSubmitted: {} });
    const turn = await start(repo).send("Go");
    expect(turn.exitCode).toBe(0);
    expect(turn.output.match(/Review due/g)).toHaveLength(9);
    expect(repo.payloads().flatMap(({ prompt }) => prompt ?? [])).toEqual([
      "Go",
      ...Array(8).fill("Call Owl"),
    ]);
  });

  test("after a resume, only the CLI selects the agent again in the transcript", async () => {
    const session = start(testProject(host));
    await session.send("One");
    await session.send("Two");
    const transcript = join(session.home, ".copilot/session-state", session.sessionId, "events.jsonl");
    const events = readFileSync(transcript, "utf8").match(
      /(?<="type":")(subagent\.selected|session\.resume)/g,
    );
    const again = host === copilotCli ? ["subagent.selected"] : [];
    expect(events).toEqual(["subagent.selected", "session.resume", ...again]);
  });
});

describe.concurrent("Copilot CLI", () => {
  test("some models edit with apply_patch, whose argument is text", async () => {
    const repo = testProject(copilotCli, { preToolUse: {} });
    await chat(copilotCli, { cwd: repo.root, model: "gpt-5-codex" }).send("Go", {
      default: [write("a.txt", "one\n\ntwo\n")],
    });
    expect(repo.read("a.txt")).toBe("one\n\ntwo\n");
    expect(repo.payloads()).toMatchObject([{ toolName: "apply_patch", toolArgs: expect.any(String) }]);
  });

  test("an untrusted folder's hooks do not run", async () => {
    const repo = testProject(copilotCli, { agentStop: {} });
    const turn = await chat(copilotCli, { cwd: repo.root, trust: false }).send("Go");
    expect(turn.output).toContain("Done.");
    expect(repo.payloads()).toEqual([]);
  });

  test("an agent without a description is dropped", async () => {
    const repo = testProject(copilotCli, {}, { ".github/agents/cat.agent.md": "---\nname: Cat\n---\nHello" });
    expect(await offeredAgents({ cwd: repo.root })).toEqual(["Lead", "Owl"]);
  });
});
