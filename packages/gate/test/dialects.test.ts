import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DIALECTS } from "../src/dialects";

const KEYS = [
  ...[
    "sessionId",
    "session_id",
    "timestamp",
    "cwd",
    "agentId",
    "agent_id",
    "agentType",
    "agent_type",
    "prompt",
  ],
  ...[
    "toolName",
    "tool_name",
    "toolArgs",
    "tool_input",
    "tool_response",
    "response",
    "hook_event_name",
    "error",
  ],
];
const WORDS = ["task", "Agent", "bash", "Write", "PreToolUse", "Stop", "SubagentStop", "UserPromptSubmit"];

describe.each(Object.values(DIALECTS))("the $host dialect", (dialect) => {
  const { hooks } = dialect.settings("gate.cjs", "repository");

  it("reads any payload as an event or as nothing", () => {
    const payloads = fc.dictionary(
      fc.constantFrom(...KEYS),
      fc.oneof(fc.constantFrom(...WORDS), fc.jsonValue({ maxDepth: 2 })),
      { minKeys: 8 },
    );
    fc.assert(
      fc.property(payloads, fc.constantFrom(...Object.keys(hooks)), (payload, name) => {
        const event = dialect.parse(payload, name);
        if (event) expect(event).toMatchObject({ parent: expect.any(String), cwd: expect.any(String) });
        expect(dialect.format({}, payload, name)).toEqual([]);
      }),
      { seed: 3, numRuns: 1_000 },
    );
  });

  it("starts no process for a read or a search, and one for any tool that it does not know", () => {
    const [{ matcher }] = hooks.preToolUse ?? hooks.PreToolUse;
    const reads = dialect.host === "copilot" ? ["view", "grep", "glob", "rg"] : ["Read", "Grep", "Glob"];
    expect([...reads, "files-write"].filter((tool) => new RegExp(matcher).test(tool))).toEqual([
      "files-write",
    ]);
  });
});
