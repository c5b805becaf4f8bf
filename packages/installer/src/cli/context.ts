import { resolve } from "node:path";
import { printable } from "@squad/core";
import { createColors } from "picocolors";
import { invocation } from "./invocation";

export type Colors = ReturnType<typeof createColors>;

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
  outJson(value: unknown): void;
  /** Prints in colour where the user wants that. `render` must itself clean any text that is not Squad's own. */
  outColored(render: (colors: Colors) => string): void;
  isTerminal(): boolean;
  /** A command line that runs Squad here: `squad("sync")` may give `pnpm exec squad sync`. */
  squad(args: string): string;
}

export function createContext(process: Omit<Context, "squad" | "outJson" | "outColored">): Context {
  const context: Context = {
    ...process,
    cwd: resolve(process.cwd),
    out: (text) => process.out(printable(text)),
    err: (text) => process.err(printable(text)),
    outJson: (value) => process.out(JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, unicodeEscape)),
    outColored: (render) => process.out(render(createColors(wantsColor(context)))),
    squad: (args) => `${invocation(context)} ${args}`.trim(),
  };
  return context;
}

/** What JSON allows, but a terminal or GitHub Actions would act on. */
const UNSAFE_IN_JSON = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g;

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function wantsColor({ env, isTerminal }: Context): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : env.TERM !== "dumb" && isTerminal();
}
