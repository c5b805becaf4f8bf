import { type Files, type ScratchRepo, scratchDir, scratchRepo } from "../scratch";
import type { Host } from "./host";

export const LEAD = "You are Lead";
export const OWL = "You are Owl";

/** What the hook of an event prints, one line of JSON for each reply. */
export type Hooks = Record<string, { matcher?: string; replies?: unknown[] }>;

export interface TestProject extends ScratchRepo {
  /** Every payload that the hooks got, each with its `event`. */
  payloads(): Record<string, unknown>[];
}

const HOOK = `
const fs = require("node:fs");
const event = process.argv[2];
const payload = JSON.parse(fs.readFileSync(0, "utf8"));
fs.appendFileSync(__dirname + "/log", JSON.stringify({ event, ...payload }) + "\\n");
for (const reply of require("./hooks.json")[event].replies ?? []) console.log(JSON.stringify(reply));
`;

/** A repository with two tiny agents and recording hooks, for testing a host without Squad. */
export function testProject(host: Host, hooks: Hooks = {}, files: Files = {}): TestProject {
  const recorder = scratchDir({ "hook.cjs": HOOK, "hooks.json": JSON.stringify(hooks), log: "" });
  const hookFile = (entry: (command: string, matcher?: string) => unknown): string => {
    const entries = Object.entries(hooks).map(([event, { matcher }]) => [
      event,
      [entry(`node "${recorder.path("hook.cjs")}" ${event}`, matcher)],
    ]);
    return JSON.stringify({ version: 1, hooks: Object.fromEntries(entries) });
  };
  const hostFiles: Record<Host["family"], Files> = {
    copilot: {
      ".github/agents/lead.agent.md": `---\nname: Lead\ndescription: Builds\n---\n${LEAD}`,
      ".github/agents/owl.agent.md": `---\nname: Owl\ndescription: Reviews\ntools: [read, execute]\nuser-invocable: false\n---\n${OWL}`,
      ".github/hooks/test.json": hookFile((bash, matcher) => ({ type: "command", bash, matcher })),
    },
    claude: {
      ".claude/agents/lead.md": `---\nname: lead\ndescription: Builds\n---\n${LEAD}`,
      ".claude/agents/owl.md": `---\nname: owl\ndescription: Reviews\ntools: Read, Bash\n---\n${OWL}`,
      ".claude/settings.json": hookFile((command, matcher) => ({
        matcher,
        hooks: [{ type: "command", command }],
      })),
    },
  };
  return {
    ...scratchRepo({ "a.txt": "old\n", ...hostFiles[host.family], ...files }),
    payloads: () =>
      recorder
        .read("log")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}
