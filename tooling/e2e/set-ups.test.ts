import { describe, expect, it } from "vitest";
import { chat, claudeCode, copilotCli, write } from "../hosts";
import { offeredAgents } from "../hosts/offered-agents";
import { scratchRepo } from "../scratch";
import { APPROVAL, asProject, FILE, project, REPORTS, source, succeed } from "./project";
import { approve, blocks, CAT, callCat, callOwl, edit, finish, heard, LEAD, OWL } from "./scenarios/scenario";

const SKIPS_ONCE = { [LEAD]: [edit(1), finish, callOwl, callCat], [OWL]: [approve], [CAT]: [approve] };

const open = (host, repo, options = {}) =>
  chat(host, { cwd: repo.root, agent: "Capybara", env: { HOME: repo.env.HOME }, ...options });

async function expectOneLoop(host, repo, options) {
  const turn = await open(host, repo, options).send("Change the sum", SKIPS_ONCE);
  expect(blocks(turn)).toHaveLength(1);
  expect(heard(turn, OWL)[0].match(/^\+export const sum/gm)).toHaveLength(1);
  expect(turn.output.match(/Squad: approved/g)).toHaveLength(1);
  expect(repo.reports()).toEqual(["docstring_review_1.md", "implementation_1.md", "review_1.md"]);
  expect(repo.status().approved).toBe(true);
  return turn;
}

describe.each([copilotCli, claudeCode])("on $name, the loop runs once", (host) => {
  it("from the user's install alone", async () => {
    const repo = asProject(scratchRepo({ [FILE]: source() }));
    succeed(repo.squad("init", "--user", "--host", host.family));
    await expectOneLoop(host, repo, { trust: false });
    expect(repo.git("status", "--porcelain").trim()).toBe(`M ${FILE}`);
  });

  it("with the user's install and the repository's", async () => {
    const repo = project({ host: host.family });
    succeed(repo.squad("init", "--user", "--host", host.family));
    await expectOneLoop(host, repo);
  });

  it("with both hosts in one repository, and reviewers see AGENTS.md beside a CLAUDE.md", async () => {
    const repo = project({ host: "copilot,claude", files: { "CLAUDE.md": "Be brief.\n" } });
    const turn = await expectOneLoop(host, repo);
    for (const reviewer of [OWL, CAT])
      expect(JSON.stringify(turn.requestsOf(reviewer)[0])).toContain("sums stay pure");
  });
});

it("Copilot lists each agent once with both hosts in one repository", async () => {
  const repo = project({ host: "copilot,claude" });
  expect((await offeredAgents({ cwd: repo.root })).sort()).toEqual(["Capybara", "Cat", "Owl"]);
});

it("where no hook fires, the written loop can be followed and counts as no approval", async () => {
  const repo = project();
  const report = `${REPORTS}/20270101_120000_sum/review_1.md`;
  repo.write({ [`${REPORTS}/20270101_120000_sum/implementation_1.md`]: "Summary." });
  const turn = await open(copilotCli, repo, { trust: false }).send("Change the sum", {
    [LEAD]: [edit(1), callOwl, write(report, APPROVAL), callCat],
    [OWL]: [approve],
    [CAT]: [approve],
  });
  expect(heard(turn).join()).not.toContain("[squad]");
  expect(turn.requestsOf(CAT)).toHaveLength(1);
  expect(repo.read(report)).toBe(APPROVAL);
  expect(repo.squad("status", "--check").code).toBe(1);
});
