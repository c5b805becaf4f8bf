import type { Command, Flags } from "./command";
import { COMMANDS } from "./command-table";
import type { Context } from "./context";
import { COMMON_FLAGS } from "./parse-input";

export function overview({ squad }: Context): string {
  return [
    "Squad installs teams of coding agents, and holds them to a review loop.",
    `Usage: ${squad("<command> [flags]")}`,
    columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    "Every command takes --help. Exit 0: fine. 1: a check failed, or a decision is yours. 2: bad usage or input.",
  ].join("\n\n");
}

export function commandHelp(name: string, { args = [], flags }: Command, { squad }: Context): string {
  const all: Flags = { ...flags, ...COMMON_FLAGS };
  return [
    `${COMMANDS[name]?.summary}.`,
    `Usage: ${squad([name, ...args, "[flags]"].join(" "))}`,
    columns(
      Object.entries(all).map(([flag, { value, description }]) => [
        value ? `--${flag} <${value}>` : `--${flag}`,
        description,
      ]),
    ),
  ].join("\n\n");
}

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
