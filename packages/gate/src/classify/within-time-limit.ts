import { type Context, createContext, runInContext } from "node:vm";
import { Doubt } from "./read-version";

const LIMIT_MS = 3000;

let context: Context | undefined;

/** Runs synchronous work that an odd file could keep busy for ever. Only V8 can interrupt a regular expression. */
export function withinTimeLimit<Result>(work: () => Result): Result {
  context ??= createContext();
  context.work = work;
  try {
    return runInContext("work()", context, { timeout: LIMIT_MS });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? new Doubt("too slow to tokenise") : error;
  }
}
