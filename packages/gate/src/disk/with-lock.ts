import { mkdirSync, readFileSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SquadError } from "@squad/core";

const WAIT_MS = 20_000;
const POLL_MS = 10;
/** Past this age a live process with the holder's id is taken to be another that was given the same id. */
const ABANDONED_MS = 120_000;
/** How long a holder may take between creating the file and writing its id. */
const UNSIGNED_MS = 2_000;

/** Runs `work` while no other process holds the same lock. A killed holder's lock is taken over at once. */
export async function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + WAIT_MS;
  mkdirSync(dirname(path), { recursive: true });
  while (!acquire(path)) {
    if (Date.now() > deadline) {
      throw new SquadError("busy", `Another Squad process has held ${path} for too long.`, {
        hint: "Let it finish, then try again.",
        exitCode: 1,
      });
    }
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
  try {
    return await work();
  } finally {
    ignoring("ENOENT", () => unlinkSync(path));
  }
}

function acquire(path: string): boolean {
  if (ignoring("EEXIST", () => writeFileSync(path, String(process.pid), { flag: "wx" }))) return true;
  ignoring("ENOENT", () => {
    const holder = readFileSync(path, "utf8");
    const age = Date.now() - statSync(path).mtimeMs;
    const stale = holder ? age > ABANDONED_MS || !isAlive(Number(holder)) : age > UNSIGNED_MS;
    // Read again, because the holder may have finished and another taken the lock meanwhile.
    if (stale && readFileSync(path, "utf8") === holder) unlinkSync(path);
  });
  return false;
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Whether the action got through without that one error. */
function ignoring(code: string, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === code) return false;
    throw error;
  }
}
