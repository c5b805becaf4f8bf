import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { expect } from "vitest";
import { read, type Step, say, shell, write } from "../../hosts";
import { scratchDir } from "../../scratch";
import { CONFIG, FILE, REPORTS, source } from "../project";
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
  type Stage,
} from "./scenario";

const GATE = ".github/squad/gate";

/** A PATH with a shell's everyday programs, and no Node. */
function pathWithoutNode(): string {
  const folder = scratchDir();
  for (const program of ["bash", "sh", "git", "env", "cat"]) {
    symlinkSync(execFileSync("which", [program], { encoding: "utf8" }).trim(), folder.path(program));
  }
  return folder.root;
}

const BREAKAGES: Record<string, (stage: Stage) => ReturnType<Stage["start"]>> = {
  "Node is not on PATH": ({ start }) => start({}, { env: { PATH: pathWithoutNode() } }),
  "the gate's file is missing"({ start }) {
    const chat = start();
    chat.repo.write({ [`${GATE}/gate.cjs`]: null });
    return chat;
  },
  "the gate crashes"({ start }) {
    const chat = start();
    chat.repo.write({ [`${GATE}/engine.cjs`]: 'throw new Error("Boom.");' });
    return chat;
  },
};

/** The gate never traps anyone, and never hides that a change went unreviewed. */
export const waysOut: Scenario[] = [
  {
    name: "a question in a dirty tree leaves no trace, even while the user saves a file",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start();
      repo.write({ [FILE]: source(7) });
      const userSaves = (): Step => {
        repo.write({ [FILE]: source(8) });
        return say("It adds.");
      };
      const turn = await send("What does sum do?", { [LEAD]: [read(FILE), userSaves] });

      expect(turn.requests).toHaveLength(2);
      expect(turn.output).not.toContain("Squad");
      expect(repo.exists(REPORTS)).toBe(false);
    },
  },
  {
    name: "committing an approved change in a later turn needs no review",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      await send("Change the sum", { [LEAD]: [edit(1), callOwl], [OWL]: [approve] });
      const turn = await send("Commit this", { [LEAD]: [shell("git commit -qam Sum"), finish] });

      expect(turn.requests).toHaveLength(2);
      expect(turn.output).not.toContain("Squad");
      expect(repo.runFolders()).toHaveLength(1);
      expect(repo.status().approved).toBe(true);
    },
  },
  {
    name: "a chat with another agent is left alone",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start({}, { agent: undefined });
      const turn = await send("Change the sum", {
        default: [edit(1), callCat, finish],
        [CAT]: [say("Fine.")],
      });

      expect(turn.requests).toHaveLength(4);
      expect(turn.requests.map(({ latest }) => latest).join() + turn.output).not.toMatch(/\[squad\]|Squad:/);
      expect(repo.exists(REPORTS)).toBe(false);
      expect(repo.status().latest).toBeNull();
    },
  },
  {
    name: "a lead that ignores three blocks is let go, and each block names the way out",
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum", { [LEAD]: [edit(1), say("squad: skip review")] });

      expect(blocks(turn)).toEqual(Array(3).fill(expect.stringContaining("`squad: skip review`")));
      expect(turn.output).toContain("Squad: unreviewed");
      expect(repo.squad("status", "--check").code).toBe(1);
    },
  },
  {
    name: "the user can waive the review",
    async run({ start }) {
      const { repo, send } = start();
      const turn = await send("Change the sum. squad: skip review", { [LEAD]: [edit(1), finish] });

      expect(turn.requests).toHaveLength(2);
      expect(turn.output).toContain("Squad: waived");
      expect(repo.squad("status", "--check").code).toBe(1);
    },
  },
  ...["SQUAD_GATE=off", '"gate": false'].map(
    (name): Scenario => ({
      name: `${name} switches the gate off, even with broken state`,
      async run({ start }) {
        const byVariable = name.startsWith("SQUAD");
        const { repo, send } = start({}, byVariable ? { env: { SQUAD_GATE: "off" } } : {});
        repo.write({ ".git/squad": "not a folder", ...(!byVariable && { [CONFIG]: `{ ${name}, }` }) });
        const turn = await send("Change the sum", { [LEAD]: [edit(1), finish] });

        expect(turn.requests).toHaveLength(2);
        expect(turn.output).not.toContain("Squad");
      },
    }),
  ),
  ...Object.entries(BREAKAGES).map(
    ([name, startBroken]): Scenario => ({
      name: `no tool is denied when ${name}, and the user is told`,
      async run(stage) {
        const { repo, send } = startBroken(stage);
        const turn = await send("Change the sum", { [LEAD]: [edit(1), callOwl, finish], [OWL]: [approve] });

        expect(repo.read(FILE)).toBe(source(1));
        expect(turn.requests).toHaveLength(4);
        expect(turn.output).toMatch(/Squad: .*nothing in this turn counts/);
        expect(repo.squad("status", "--check").code).toBe(1);
      },
    }),
  ),
  {
    name: "after a pause for a question, the next review covers the whole change",
    vscode: true,
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      const first = await send("Change the sum", { [LEAD]: [edit(1), say("QUESTION: Add a helper too?")] });
      const second = await send("Yes please", {
        [LEAD]: [write("helper.js", "help();\n"), finish, callOwl],
        [OWL]: [approve],
      });

      expect(blocks(first)).toEqual([]);
      expect(first.output).toContain("Squad: paused");
      expect(blocks(second)).toHaveLength(1);
      expect(heard(second, OWL)[0]).toMatch(/Change the sum.*Yes please.*\+help\(\);.*\+ 1;/s);
      expect(repo.runFolders()).toHaveLength(1);
      expect(repo.status().approved).toBe(true);
    },
  },
  {
    name: "an unresolved run keeps its base and its findings for the next turn that works on it",
    async run({ start }) {
      const { repo, send } = start({ pack: "duo" });
      repo.configure({ maxIterations: 1 });
      await send("Change the sum", { [LEAD]: [edit(1), callOwl], [OWL]: [reject("It overflows.")] });
      const idle = await send("Why?", { [LEAD]: [say("It overflows.")] });
      const last = await send("Fix it", { [LEAD]: [edit(2), callOwl], [OWL]: [approve] });

      expect(idle.requests).toHaveLength(1);
      expect(idle.output).toContain("Squad: an earlier change is still unresolved");
      expect(heard(last, OWL)[0]).toMatch(/It overflows.*-export.*\+ 0;\n\+export.*\+ 2;/s);
      expect(repo.status().approved).toBe(true);
    },
  },
  {
    name: "an interrupted turn leaves its run open",
    on: (host) => host.name !== "Copilot SDK",
    async run({ start }) {
      const interrupt = new AbortController();
      const { repo, send } = start({}, { signal: interrupt.signal });
      const pressCtrlC = (): Promise<Step> => {
        interrupt.abort();
        return new Promise(() => {});
      };
      await send("Change the sum", { [LEAD]: [edit(1), pressCtrlC] });

      expect(repo.status()).toMatchObject({
        approved: false,
        due: ["Owl", "Cat"],
        latest: { outcome: "paused" },
      });
    },
  },
];
