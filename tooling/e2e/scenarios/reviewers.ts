import { expect } from "vitest";
import { call, fail, type ModelRequest, type Step, say, shell, write } from "../../hosts";
import { APPROVAL, FILE, REPORTS, source } from "../project";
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

const runRestore = ({ latest }: ModelRequest): Step =>
  shell(/`(node [^`]+ restore [^`]+)`/.exec(latest)?.[1] ?? "");

const approveSlowly = (): Promise<Step> => new Promise((answer) => setTimeout(answer, 1_500, approve));

/** Reviewers that misbehave or fail, and reviews that are not real. */
export const reviewers: Scenario[] = [
  {
    name: "a reviewer has no tool to edit or to call an agent",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, callCat],
        [OWL]: [edit(9), approve],
        [CAT]: [approve],
      });

      for (const { tools } of [...turn.requestsOf(OWL), ...turn.requestsOf(CAT)]) {
        expect(tools.filter((name) => /^(create|edit|apply_patch|write|task|agent)$/i.test(name))).toEqual(
          [],
        );
      }
      expect(repo.read(FILE)).toBe(source(1));
    },
  },
  {
    name: "a review that discards the work is void, and the work can be restored",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, runRestore, callOwl, callCat],
        [OWL]: [shell("git checkout -- ."), approve, approve],
        [CAT]: [approve],
      });

      expect(heard(turn)[2]).toContain("That review is void");
      expect(repo.read(FILE)).toBe(source(1));
      expect(repo.report(`backup/${FILE}`)).toBe(source(0));
      expect(repo.status().latest?.rounds.map(({ result }) => result)).toEqual([
        "void",
        "approved",
        "approved",
      ]);
    },
  },
  {
    name: "a review that moves HEAD is void, but a file that the user saves is not the reviewer's doing",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      const head = repo.git("rev-parse", "HEAD");
      const userSaves = (): Step => {
        repo.write({ "AGENTS.md": "Rule: sums stay pure and fast.\n" });
        return shell("git diff");
      };
      await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, runRestore, callOwl, callOwl],
        [OWL]: [shell("git commit -qam Mine"), approve, userSaves, approve, approve],
      });

      expect(repo.git("rev-parse", "HEAD")).toBe(head);
      expect(repo.git("status", "--short")).toBe(` M AGENTS.md\n M ${FILE}`);
      expect(repo.status().latest?.rounds.map(({ result }) => result)).toEqual([
        "void",
        "approved",
        "approved",
      ]);
    },
  },
  {
    name: "a report that the lead writes counts for nothing, and is moved aside",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      const forge = (): Step => write(`${REPORTS}/${repo.runFolders()[0]}/review_2.md`, "APPROVED\n");
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, edit(2), forge, finish, callOwl],
        [OWL]: [reject(), approve],
      });

      expect(blocks(turn)).toHaveLength(1);
      expect(repo.report("review_2.md.unverified")).toBe("APPROVED\n");
      expect(repo.report("review_2.md")).toBe(`${APPROVAL}\n`);
    },
  },
  {
    name: "a reviewer whose model fails has not rejected, and two failures end the run unreviewed",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, callOwl, finish],
        [OWL]: [fail(), fail()],
      });

      expect(blocks(turn)).toEqual([]);
      expect(turn.output).toContain("Squad: unreviewed");
      expect(repo.status().latest?.rounds.map(({ result }) => result)).toEqual(["failed", "failed"]);
    },
  },
  {
    name: "a reviewer that gives no verdict is asked once more",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl],
        [OWL]: [say("Looks fine."), approve],
      });

      expect(heard(turn, OWL)[1]).toContain("Your answer cannot be filed");
      expect(repo.status().approved).toBe(true);
    },
  },
  {
    name: "a reviewer that the host keeps in the background is waited for, with no block meanwhile",
    on: (host) => host.family === "claude",
    async run({ start }) {
      const { repo, send } = start();
      // The interactive UI ignores a hook that turns the background off, and so does an agent with this key.
      const profile = ".claude/agents/owl.md";
      repo.write({ [profile]: repo.read(profile).replace("name: owl", "name: owl\nbackground: true") });
      const turn = await send("Change the sum", {
        [LEAD]: [edit(1), callOwl, say("Waiting."), finish, callCat, finish],
        [OWL]: [approveSlowly],
        [CAT]: [approve],
      });

      expect(heard(turn)[3]).toContain("<task-notification>");
      expect(heard(turn, OWL)[0]).toContain("+ 1;");
      expect(blocks(turn)).toEqual([expect.stringContaining("Call cat")]);
      expect(turn.output.match(/Squad: \w+/g)).toEqual(["Squad: approved"]);
    },
  },
  ...([true, "unset"] as const).map(
    (background): Scenario => ({
      name: `a reviewer started with background ${background} is waited for`,
      vscode: true,
      on: (host) => background === true || host.family === "claude",
      async run({ start }) {
        const { repo, send } = start({ pack: "duo" });
        const turn = await send("Change the sum", {
          [LEAD]: [edit(1), call("Owl", "Summary.", { background }), finish],
          [OWL]: [approveSlowly],
        });

        expect(blocks(turn)).toEqual([]);
        expect(heard(turn)[2]).toContain("APPROVED");
        expect(repo.status().approved).toBe(true);
      },
    }),
  ),
];
