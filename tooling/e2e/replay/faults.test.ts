import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { FILE, project, source } from "../project";
import { asked, GATE } from "./replay";

const gate = (event) => [process.execPath, GATE, "copilot", event];

describe.skipIf(process.platform === "win32")("a disk that takes no more bytes", () => {
  it.each(["preToolUse", "subagentStart", "subagentStop", "agentStop"])(
    "at %s denies no tool, approves nothing, and leaves the next turn working",
    (failing) => {
      const repo = project({ pack: "duo" });
      let isFull = true;
      const command = (event) =>
        isFull && event === failing
          ? ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", ...gate(event)]
          : gate(event);
      const chat = asked(repo, "Change", { agent: "Capybara Duo", command });
      const denied = chat.write({ [FILE]: source(1) });
      const review = chat.review("Owl", { answers: failing === "agentStop" ? [null] : undefined });
      const end = chat.stop();

      expect([denied.refusal, review.refusal]).toEqual([undefined, undefined]);
      expect(JSON.stringify([denied, end])).toMatch(/EFBIG|Call Owl/);
      expect(repo.squad("status", "--check").code).toBe(1);
      expect(repo.read(FILE)).toBe(source(1));

      isFull = false;
      chat.prompt("Again");
      chat.write({ [FILE]: source(2) });
      chat.review("Owl");
      expect(chat.stop().message).toContain("Squad: approved");
    },
  );
});

it("writes that start at once open one run", async () => {
  const repo = project();
  const held = [];
  const chat = asked(repo, "Change", {
    observe: (event, input, env) => event === "preToolUse" && held.push({ input, env }),
    command: (event) => (event === "preToolUse" ? ["true"] : gate(event)),
  });
  for (const path of "abcdef") chat.fire("preToolUse", { toolName: "edit", toolArgs: { path } });
  const [program, ...args] = gate("preToolUse");
  await Promise.all(
    held.map(({ input, env }) => {
      const running = promisify(execFile)(program, args, { cwd: repo.root, env });
      running.child.stdin.end(input);
      return running;
    }),
  );
  repo.write({ [FILE]: source(1) });

  expect(chat.stop().refusal).toContain("Call Owl");
  expect(readdirSync(repo.path(".git/squad/open"))).toHaveLength(1);
  expect(readdirSync(repo.path(".git/squad/snapshots"))).toHaveLength(1);
});
