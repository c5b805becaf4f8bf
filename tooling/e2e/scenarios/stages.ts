import { expect } from "vitest";
import { call, complete, copilotCli, say, shell, write } from "../../hosts";
import { APPROVAL, FILE, source } from "../project";
import {
  approve,
  blocks,
  CAT,
  callCat,
  callOwl,
  edit,
  finish,
  heard,
  LEAD,
  OWL,
  reject,
  type Scenario,
} from "./scenario";

const approvals = { [OWL]: [approve], [CAT]: [approve] };

/** The order of the stages, and what makes one due. */
export const stages: Scenario[] = [
  {
    name: "a clean pass is never blocked, and the gate files its reports",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Add one to the sum", {
        [LEAD]: [edit(1), callOwl, callCat, finish],
        ...approvals,
      });

      expect(blocks(turn)).toEqual([]);
      expect(turn.requests).toHaveLength(6);
      expect(turn.output).toContain("Squad: approved. Owl and Cat approved it.");
      expect(repo.runFolders()).toEqual([expect.stringMatching(/^\d{8}_\d{6}_add-one-to-the-sum$/)]);
      expect(repo.reports()).toEqual(["docstring_review_1.md", "implementation_1.md", "review_1.md"]);
      expect(repo.report("implementation_1.md")).toBe("Summary for Owl.\n");
      expect(repo.report("review_1.md")).toBe(`${APPROVAL}\n`);
      expect(repo.git("status", "--short")).toBe(` M ${FILE}`);
      expect(repo.squad("status", "--check").code).toBe(0);

      expect(heard(turn, OWL)[0]).toMatch(/Add one to the sum.*\+export const sum.*\+ 1;.*Summary for Owl/s);
      expect(heard(turn)[2]).toMatch(/Filed review_1.md.*Call cat now/is);
      expect(JSON.stringify(turn.requestsOf(LEAD))).not.toContain("Review brief");
      for (const reviewer of [OWL, CAT]) {
        expect(JSON.stringify(turn.requestsOf(reviewer)[0]?.body)).toContain("sums stay pure");
      }
    },
  },
  {
    name: "reports are numbered by the implementation that they reviewed",
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum", {
        [LEAD]: [
          edit(1),
          callOwl,
          edit(2),
          callOwl,
          edit(3),
          callOwl,
          callCat,
          edit(3, "Why."),
          callCat,
          finish,
        ],
        [OWL]: [reject("First fault."), reject("Second fault."), approve],
        [CAT]: [reject("The comment repeats the code."), approve],
      });

      expect(repo.reports()).toEqual([
        ...[3, 4].map((n) => `docstring_review_${n}.md`),
        ...[1, 2, 3, 4].map((n) => `implementation_${n}.md`),
        ...[1, 2, 3].map((n) => `review_${n}.md`),
      ]);
      expect(heard(turn, OWL)[1]).toMatch(/First fault.*-export.*\+ 1;\n\+export.*\+ 2;/s);
      expect(heard(turn, CAT)[1]).toContain(`${FILE}:1`);
      // Owl's approval stood through Cat's comment fix.
      expect(blocks(turn)).toEqual([]);
      expect(turn.output).toContain("Squad: approved");
    },
  },
  {
    name: "a lead that skips a stage is sent back to it",
    vscode: true,
    async run({ start }) {
      const turn = await start().send("Change the sum", {
        [LEAD]: [edit(1), finish, callOwl, finish, callCat, finish],
        ...approvals,
      });

      expect(blocks(turn)).toEqual([expect.stringMatching(/Call owl/i), expect.stringMatching(/Call cat/i)]);
      expect(turn.output).toContain("Squad: approved");
    },
  },
  {
    name: "a lead that the user has renamed is still held to the loop",
    async run({ start, host }) {
      const { repo, send } = start({}, { agent: "Capy" });
      const file =
        host.family === "claude" ? ".claude/agents/capybara.md" : ".github/agents/capybara.agent.md";
      const name = host.family === "claude" ? "capy" : '"Capy" # Ours';
      repo.write({ [file]: repo.read(file).replace(/^name: .*/m, `name: ${name}`) });
      const turn = await send("Change the sum", { [LEAD]: [edit(1), finish] });

      expect(blocks(turn)).not.toEqual([]);
    },
  },
  {
    name: "a specialist named like a built-in agent is the one that reviews",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      repo.squad("specialist", "security-review", "--role", "reviewer");
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, finish, call("Security-review", "Summary.")],
        [OWL]: [approve],
        "You are security-review": [approve],
      });

      expect(blocks(turn)).toEqual([expect.stringMatching(/Call [Ss]ecurity-review/)]);
      expect(turn.requestsOf("You are security-review")).toHaveLength(1);
      expect(repo.status().approved).toBe(true);
    },
  },
  {
    name: "a change made through the shell is due too",
    async run({ start }) {
      const turn = await start().send("Add a file", {
        [LEAD]: [shell("echo 'run();' > new.js"), finish, callOwl, callCat],
        ...approvals,
      });

      expect(blocks(turn)).toHaveLength(1);
      expect(heard(turn, OWL)[0]).toContain("+run();");
    },
  },
  {
    name: "a builder's change is reviewed like the lead's",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      repo.write({ ".github/squad/mole.md": "---\nname: Mole\ndescription: Digs.\n---\nYou are Mole.\n" });
      repo.configure({ agents: { mole: { role: "builder", profile: "mole.md" } } });
      const turn = await send("Change the sum", {
        [LEAD]: [call("Mole", "Change it."), finish, callOwl, callCat],
        "You are Mole": [edit(1), say("Changed.")],
        ...approvals,
      });

      expect(blocks(turn)).toEqual([expect.stringMatching(/Call owl/i)]);
      expect(turn.output).toContain("Squad: approved");
    },
  },
  {
    name: "under autopilot, declaring the task complete does not skip the review",
    on: (host) => host === copilotCli,
    async run({ start }) {
      const { repo, send } = start({}, { autopilot: true });
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), complete("Done."), callOwl, callCat, complete("Done.")],
        ...approvals,
      });

      expect(blocks(turn)).toEqual([expect.stringContaining("Call Owl")]);
      expect(repo.status().latest?.outcome).toBe("approved");
    },
  },
  {
    name: "Duo sends any change to Owl, who is told to cover comments, and is then done",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      const turn = await send("Reword the comment", {
        [LEAD]: [edit(0, "Why."), finish, callOwl, finish],
        ...approvals,
      });

      expect(blocks(turn)).toEqual([expect.stringMatching(/Call owl/i)]);
      expect(heard(turn, OWL)[0]).toContain("Review the comments and docstrings too");
      expect(repo.reports()).toEqual(["implementation_1.md", "review_1.md"]);
      expect(turn.output).toContain("Squad: approved. Owl approved it.");
    },
  },
  {
    name: "Trio sends a change of comments to Cat alone",
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Reword the comment", {
        [LEAD]: [edit(0, "Why."), finish, callCat, finish],
        ...approvals,
      });

      expect(blocks(turn)).toEqual([expect.stringMatching(/Call cat/i)]);
      expect(repo.reports()).toEqual(["docstring_review_1.md", "implementation_1.md"]);
      expect(turn.output).toContain("Squad: approved. Cat approved it.");
    },
  },
  {
    name: "a change of logic after the approvals makes Owl due again, then Cat",
    async run({ start }) {
      const turn = await start().send("Change the sum", {
        [LEAD]: [edit(1), callOwl, callCat, edit(2), finish, callOwl, finish, callCat, finish],
        [OWL]: [approve, approve],
        [CAT]: [approve, approve],
      });

      expect(blocks(turn)).toEqual([expect.stringMatching(/call owl/i), expect.stringMatching(/call cat/i)]);
      expect(turn.output).toContain("Squad: approved");
    },
  },
  {
    name: "an edit sent along with the call is never approved unseen",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), [callOwl, write("late.js", "late();\n")], finish, callOwl, finish],
        [OWL]: [approve, approve],
      });

      expect(heard(turn, OWL).join()).toContain("+late();");
      expect(repo.status().approved).toBe(true);
    },
  },
  {
    name: "five rejections end the run unresolved, with no sixth review and no later stage",
    async run({ start }) {
      const { repo, send } = start();
      const rounds = [1, 2, 3, 4, 5];
      const turn = await send("Change the sum", {
        [LEAD]: [...rounds.flatMap((n) => [edit(n), callOwl]), edit(6), callOwl, callCat, finish],
        [OWL]: rounds.map((n) => reject(`Fault ${n}.`)),
      });

      expect(turn.requestsOf(OWL)).toHaveLength(5);
      expect(turn.requestsOf(CAT)).toEqual([]);
      expect(turn.output).toMatch(/Squad: unresolved\. Owl still requires changes after 5 rounds.*Fault 5/s);
      expect(repo.squad("status", "--check").code).toBe(1);
    },
  },
  {
    name: "Cat is refused while Owl is due, alone or in the same message",
    async run({ start }) {
      const turn = await start().send("Change the sum", {
        [LEAD]: [edit(1), callCat, [callOwl, callCat], callCat, finish],
        ...approvals,
      });

      expect(heard(turn)[2]).toMatch(/It is not cat's turn\. Call owl/i);
      expect(heard(turn)[3]).toMatch(/owl is still reviewing|It is not cat's turn/i);
      expect(turn.requestsOf(CAT)).toHaveLength(1);
      expect(turn.output).toContain("Squad: approved");
    },
  },
  {
    name: "a reviewer that is called out of turn under an unknown name does not count",
    on: (host) => host.name === "Copilot SDK",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callCat, callCat, callOwl, callCat, finish],
        [OWL]: [approve],
        [CAT]: [approve, approve],
      });

      expect(heard(turn)[2]).toContain("That call to Cat does not count");
      expect(heard(turn)[3]).toContain("It is not Cat's turn");
      expect(repo.status().latest?.rounds.map(({ reviewer }) => reviewer)).toEqual(["Owl", "Cat"]);
    },
  },
  {
    name: "a commit before the review does not settle it, and one after the approval keeps it",
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum and commit", {
        [LEAD]: [
          ...[edit(1), shell("git commit -qam One"), finish, edit(2), callOwl, callCat],
          ...[shell("git add -A && git commit -qm Two"), finish],
        ],
        ...approvals,
      });

      expect(blocks(turn)).toHaveLength(1);
      expect(heard(turn, OWL)[0]).toMatch(/-export.*\+ 0;\n\+export.*\+ 2;/);
      expect(repo.git("show", `HEAD:${FILE}`)).toBe(source(2).trimEnd());
      expect(repo.status().approved).toBe(true);
    },
  },
];
