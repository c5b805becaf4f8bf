import {
  type Action,
  type Chat,
  type ChatOptions,
  call,
  chat,
  type Host,
  say,
  type Turn,
  write,
} from "../../hosts";
import { APPROVAL, FILE, type Project, type ProjectOptions, project, rejection, source } from "../project";

/** Each agent's key in a script: the first words of its profile. */
export const LEAD = "You are Capybara";
export const OWL = "You are Owl";
export const CAT = "You are Cat";

export const edit = (operand: number, comment?: string): Action => write(FILE, source(operand, comment));
export const callOwl = call("Owl", "Summary for Owl.");
export const callCat = call("Cat", "Summary for Cat.");
export const approve = say(APPROVAL);
export const reject = (finding?: string): Action => say(rejection(finding));
export const finish = say("All done.");

export interface Stage {
  host: Host;
  /** Installs a pack for this host, and opens a chat with its lead. */
  start(install?: ProjectOptions, options?: Partial<ChatOptions>): Chat & { repo: Project };
}

/** One row of the table that every host must pass. */
export interface Scenario {
  name: string;
  /** Limits the row to hosts on which its situation can arise. */
  on?: (host: Host) => boolean;
  /** Whether it also runs under VS Code's harness, which differs from the CLI in naming agents and in resuming. */
  vscode?: true;
  run(stage: Stage): Promise<void>;
}

export function stageFor(host: Host): Stage {
  return {
    host,
    start(install, options) {
      const repo = project({ host: host.family, ...install });
      const agent = install?.pack === "duo" ? "Capybara Duo" : "Capybara";
      return { ...chat(host, { cwd: repo.root, agent, ...options }), repo };
    },
  };
}

/** What was new to an agent at each of its model calls. */
export const heard = (turn: Turn, agent = LEAD): string[] =>
  turn.requestsOf(agent).map(({ latest }) => latest);

export const blocks = (turn: Turn): string[] =>
  heard(turn).filter((text) => text.includes("You cannot finish yet"));
