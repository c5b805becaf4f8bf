import type { Command } from "./command";

export interface CommandRow {
  summary: string;
  /** A command's module, and the packages that it imports, are evaluated only when it is the one to run. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: Record<string, CommandRow> = {};
