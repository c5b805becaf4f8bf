import type { Command } from "./command";

export interface CommandRow {
  summary: string;
  /** A command's module, and the packages that it imports, are evaluated only when it is the one to run. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: Record<string, CommandRow> = {
  init: {
    summary: "Install the team: its config, its agents and the gate",
    load: () => import("../commands/init"),
  },
  sync: {
    summary: "Bring the installed files in line with the packs and the config",
    load: () => import("../commands/sync"),
  },
  remove: {
    summary: "Take out what Squad wrote, and leave what you changed",
    load: () => import("../commands/remove"),
  },
  specialist: {
    summary: "Add a reviewer, a builder or a helper to the team",
    load: () => import("../commands/specialist"),
  },
  fork: {
    summary: "Turn this repository's team into a pack that you can publish",
    load: () => import("../commands/fork"),
  },
  "agents-md": {
    summary: "Write or refresh AGENTS.md with the commands that this repository has",
    load: () => import("../commands/agents-md"),
  },
  status: {
    summary: "Show the latest run, round by round, and what is due",
    load: () => import("../commands/status"),
  },
  classify: {
    summary: "Say whether a change is to code, to comments only, or to nothing",
    load: () => import("../commands/classify"),
  },
  doctor: {
    summary: "Say which agents a host will really load, and what is wrong with them",
    load: () => import("../commands/doctor"),
  },
};
