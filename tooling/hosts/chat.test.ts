import { describe, expect, test } from "vitest";
import { call, chat, fail, hosts, read, say, shell, write } from ".";
import { LEAD, OWL, testProject } from "./test-project";

describe.concurrent.for(hosts)("$name", (host) => {
  test("plays a script, and resumes the chat", async () => {
    const repo = testProject(host);
    const session = chat(host, { cwd: repo.root, agent: "Lead" });
    const first = await session.send("Build it", {
      [LEAD]: [
        [write("a.txt", "new\n"), write("deep/b.txt", "added\n")],
        call("Owl", "Review it"),
        call("Owl", "Once more"),
        say("Finished"),
      ],
      [OWL]: [[read("a.txt"), shell("cat deep/b.txt")], ({ latest }) => say(`Saw ${latest}`), fail(429)],
    });
    expect(first.exitCode).toBe(0);
    expect(first.output).toContain("Finished");
    expect(repo.git("status", "--short")).toBe(" M a.txt\n?? deep/");
    expect(first.requestsOf(LEAD)[2].latest).toMatch(/Saw .*new.*added/s);
    expect(first.requestsOf(LEAD)[3].latest).toContain("Scripted failure");
    expect(first.requestsOf(OWL)[0].tools.join()).not.toMatch(/create|edit|write/i);

    const second = await session.send("And again", { [LEAD]: [] });
    expect(second.requestsOf(LEAD)[0].messages).toContainEqual({ role: "assistant", text: "Finished" });
  });

  test("waits for a background subagent", async () => {
    const turn = await chat(host, { cwd: testProject(host).root, agent: "Lead" }).send("Go", {
      [LEAD]: [call("Owl", "Review it", { background: true }), say("Waiting"), say("Woken")],
      [OWL]: [shell("sleep 2")],
    });
    expect(turn.output).toContain("Woken");
  });
});

test("an error in a step fails the turn", async () => {
  const step = () => Promise.reject(new Error("Broken step"));
  const session = chat(hosts[0], { cwd: testProject(hosts[0]).root });
  await expect(session.send("Go", { default: [step] })).rejects.toThrow("Broken step");
});
