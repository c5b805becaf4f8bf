import { runInNewContext } from "node:vm";
import { Doubt } from "./read-version";

const LIMIT_MS = 3000;

/** Runs synchronous work that a hostile file could keep busy for ever. Only V8 can interrupt a regular expression. */
export function withinTimeLimit<Result>(work: () => Result): Result {
  try {
    return runInNewContext("work()", { work }, { timeout: LIMIT_MS });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? new Doubt("too slow to tokenise") : error;
  }
}
