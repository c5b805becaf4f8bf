import { resolve } from "node:path";
import { printable } from "@squad/core";
import { invocation } from "./invocation";

/** All that a command knows of the process around it. */
export interface Context {
  /** Absolute, with `--cwd` applied. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The folder of the pack whose bin is running. */
  pack: string;
  /** The bin's path, as it was started. */
  script: string;
  now(): Date;
  /** Prints to stdout, with a line break and without control characters. */
  out(text: string): void;
  /** The same, to stderr. */
  err(text: string): void;
  /** A command line that runs Squad here: `squad("sync")` may give `pnpm exec squad sync`. */
  squad(args: string): string;
}

export function createContext(process: Omit<Context, "squad">): Context {
  const context: Context = {
    ...process,
    cwd: resolve(process.cwd),
    out: (text) => process.out(printable(text)),
    err: (text) => process.err(printable(text)),
    squad: (args) => `${invocation(context)} ${args}`.trim(),
  };
  return context;
}
