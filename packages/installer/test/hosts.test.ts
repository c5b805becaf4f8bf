import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { call, chat, claudeCode, copilotCli, say, write } from "../../../tooling/hosts";
import { scratchRepo } from "../../../tooling/scratch";
import { PACKAGES, squad } from "./squad";

const [ROUTER, OTTER, OWL] = ["You are Capybara Router", "You are Otter", "You are Owl"];

describe.concurrent.for([copilotCli, claudeCode])("on $name, with a scripted model", (host) => {
  test("Classic's router cannot edit, and Otter's change goes to an Owl who sees AGENTS.md", async () => {
    const repo = scratchRepo({ "AGENTS.md": "Indent with care\n", "CLAUDE.md": "Other rules\n" });
    squad({ ...repo, bin: join(PACKAGES, "classic/bin.cjs") }, "init", "--host", host.family);
    const turn = await chat(host, { cwd: repo.root, agent: "Capybara Router" }).send("Add a file", {
      [ROUTER]: [call("Otter", "Add a.js"), say("Done"), call("Owl", "Added a.js")],
      [OTTER]: [write("a.js", "run();\n")],
      [OWL]: [say("APPROVED")],
    });
    const [first, , sentBack] = turn.requestsOf(ROUTER);
    expect(first.tools.join(" ")).not.toMatch(/\b(edit|create|write|bash|apply_patch)\b/i);
    expect(sentBack.latest).toMatch(/\[squad\].*owl/is);
    expect(JSON.stringify(turn.requestsOf(OWL)[0].body)).toContain("Indent with care");
    expect(squad(repo, "status").stdout).toContain("approved");
    expect(repo.read("CLAUDE.md")).toBe("Other rules\n");
  });

  test("an empty tool list gives an agent no way to write", async () => {
    const repo = scratchRepo({
      ".github/squad/config.json": JSON.stringify({
        extends: ["@squad/trio"],
        hosts: [host.family],
        agents: { capybara: { tools: [] } },
      }),
    });
    squad(repo, "sync");
    const turn = await chat(host, { cwd: repo.root, agent: "Capybara" }).send("Hello", {
      "You are Capybara": [],
    });
    expect(turn.requestsOf("You are Capybara")[0].tools.join(" ")).not.toMatch(
      /\b(edit|create|write|bash)\b/i,
    );
  });
});
