import { spawn, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratchDir } from "../../scratch";
import { FILE, project, rejection, source } from "../project";
import { asked, GATE, replay } from "./replay";

const OPEN = ".git/squad/open";

function approveAll(chat) {
  chat.review("Owl");
  chat.review("Cat");
  return chat.stop().message;
}

describe("several chats", () => {
  it("get separate runs and folders, even for one request in one second", () => {
    const repo = project();
    const chats = [asked(repo), asked(repo)];
    for (const chat of chats) chat.write({});
    repo.write({ [FILE]: source(1) });
    chats[0].review("Owl", { answers: [rejection()] });
    expect(approveAll(chats[1])).toContain("Squad: approved");
    expect(chats[0].stop().refusal).toContain("call Owl again");
    expect(repo.runFolders()).toHaveLength(2);
    expect(repo.status().approved).toBe(false);
  });

  it("do not hide one chat's unreviewed change behind another's approval", () => {
    const repo = project();
    const first = asked(repo);
    first.write({ [FILE]: source(1) });
    first.stop("QUESTION: Go on?");
    const second = asked(repo, "Add a file");
    second.write({ "new.js": "fresh();\n" });
    expect(approveAll(second)).toContain("Squad: approved");
    expect(repo.status()).toMatchObject({ approved: false, problems: [expect.stringContaining(FILE)] });
  });

  it("hand an unfinished run to the next chat that edits its files", () => {
    const repo = project();
    const first = asked(repo);
    first.write({ [FILE]: source(1) });
    first.review("Owl", { answers: [rejection("It overflows.")] });
    first.stop("QUESTION: Go on?");
    const second = asked(repo, "Finish it");
    second.write({ [FILE]: source(2) });
    expect(second.review("Owl").brief).toMatch(/It overflows.*-export.*\+ 0;/s);
    second.review("Cat");
    second.stop();
    expect(repo.status().approved).toBe(true);
  });

  it("let the user waive an earlier change from a new chat", () => {
    const repo = project();
    const first = asked(repo);
    first.write({ [FILE]: source(1) });
    first.stop("QUESTION: Go on?");
    expect(asked(repo, "squad: skip review").stop().message).toContain("Squad: waived");
    expect(readdirSync(repo.path(OPEN))).toEqual([]);
  });
});

describe("an event that arrives twice", () => {
  it.each(["from one gate", "from the user's gate and the repository's"])("counts once, %s", (how) => {
    const repo = project();
    const home = scratchDir();
    cpSync(repo.path(".github/squad"), home.path("squad"), { recursive: true });
    const first = how === "from one gate" ? repo.path(GATE) : home.path("squad/gate/gate.cjs");
    const chat = asked(repo, "Change", { gates: [first, repo.path(GATE)] });
    chat.write({ [FILE]: source(1) });
    for (const _ of [1, 2, 3]) expect(chat.stop().refusal).toContain("Call Owl");
    expect(approveAll(chat)).toContain("Squad: approved");
    expect(repo.status().latest?.rounds).toHaveLength(2);
  });
});

describe("damaged state", () => {
  const damage = {
    "a cut run record": (repo) => truncateSync(repo.path(OPEN, readdirSync(repo.path(OPEN))[0]), 40),
    "lost snapshots": (repo) => repo.write({ ".git/squad/snapshots": null }),
    "a deleted run record": (repo) => repo.write({ [OPEN]: null }),
    "a cut chat record": (repo) => {
      for (const name of readdirSync(repo.path(".git/squad/chats")))
        repo.write({ [`.git/squad/chats/${name}`]: "{" });
    },
  };

  it.each(Object.keys(damage))("%s fails one turn aloud, and the next works", (name) => {
    const repo = project();
    repo.write({ "mine.js": "mine();\n" });
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    damage[name](repo);
    expect(chat.review("Owl").refusal).toBeUndefined();
    expect(chat.stop()).toEqual({ message: expect.stringContaining("Squad: unreviewed") });
    expect(repo.squad("status", "--check").code).not.toBe(0);

    chat.prompt("Again");
    chat.write({ [FILE]: source(2) });
    expect(approveAll(chat)).toContain("Squad: approved");
  });

  it.each([{ ".git/squad": "not a folder" }, { ".github/squad/gate/engine.cjs": "throw new Error();" }])(
    "with %j, tells a lead's user and says nothing in another agent's chat",
    (files) => {
      const repo = project();
      repo.write(files);
      const answers = (agent) => {
        const chat = asked(repo, "Change", { agent });
        return { ...chat.write({ [FILE]: source(1) }), ...chat.stop() };
      };
      expect(answers("")).toEqual({});
      expect(answers("Capybara")).toEqual({ message: expect.stringContaining("The gate failed") });
    },
  );

  it("stays readable when the gate is killed at any of its writes", () => {
    const hook = scratchDir({
      "kill.cjs": `
        const fs = require("node:fs");
        let left = Number(process.env.WRITES);
        for (const name of ["writeFileSync", "renameSync"]) {
          const real = fs[name];
          fs[name] = (...args) => (left-- === 0 && process.kill(process.pid, "SIGKILL"), real(...args));
        }`,
    });
    for (let writes = 0, killed = true; killed; writes += 2) {
      const repo = project({ pack: "duo" });
      killed = false;
      const observe = (event, input) => {
        const env = { ...repo.env, WRITES: String(writes) };
        const args = ["--require", hook.path("kill.cjs"), repo.path(GATE), "copilot", event];
        if (/Stop$/.test(event)) killed ||= spawnSync(process.execPath, args, { input, env }).signal !== null;
      };
      const chat = asked(repo, "Change", { agent: "Capybara Duo", observe });
      chat.write({ [FILE]: source(1) });
      chat.review("Owl");
      expect(chat.stop().refusal).toBeUndefined();
      expect(repo.status()).toMatchObject({
        approved: true,
        latest: { rounds: [{ report: "review_1.md" }] },
      });
    }
  });
});

describe("who leads the chat", () => {
  it("waits for a transcript that is written late", () => {
    const repo = project();
    const chat = replay(repo);
    const sessionId = "slow-disk";
    chat.fire("userPromptSubmitted", { sessionId, prompt: "Change" });
    chat.fire("preToolUse", { sessionId, toolName: "edit" });
    repo.write({ [FILE]: source(1) });
    const lastLine = JSON.stringify({ type: "hook.start", timestamp: new Date(Date.now() + 60_000) });
    const late = scratchDir({ whole: `${readFileSync(chat.transcript, "utf8")}${lastLine}\n` });
    spawn("sh", ["-c", "sleep 0.4; mv whole events.jsonl"], { cwd: late.root });
    const transcriptPath = late.path("events.jsonl");
    expect(chat.fire("agentStop", { sessionId, transcriptPath }).refusal).toContain("Call Owl");
  });

  it("is silent under VS Code's Local engine", () => {
    const repo = project();
    const chat = replay(repo);
    const local = { hook_event_name: "PreToolUse", tool_name: "create_file", toolName: "create" };
    expect(chat.fire("preToolUse", local)).toEqual({});
    expect(repo.exists(".git/squad")).toBe(false);
  });
});

it("prunes the snapshots of old runs", () => {
  const repo = project();
  const chat = replay(repo);
  for (const operand of [1, 2, 3, 4, 5, 6]) {
    chat.prompt("Change it. squad: skip review");
    chat.write({ [FILE]: source(operand) });
    chat.stop();
  }
  expect(readdirSync(repo.path(".git/squad/snapshots"))).toHaveLength(4);
  expect(repo.squad("status", "--all").output.match(/waived/g)).toHaveLength(6);
});
