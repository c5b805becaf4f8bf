import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { SquadError } from "@squad/core";
import type { Repository } from "../disk/find-repository";
import { writeAtomic } from "../disk/write-atomic";
import { idOf, isOpaque } from "../git/file-change";
import { Git } from "../git/git";
import { openRunPath, statePath } from "../layout";
import { RUN_VERSION, type Run } from "./run";

export function readRun(path: string): Run {
  const text = readFileSync(path, "utf8");
  let run: Partial<Run> | undefined;
  try {
    run = JSON.parse(text);
  } catch {}
  if (Number(run?.version) > RUN_VERSION) {
    throw new SquadError("newer-run", `${path} was written by a newer Squad.`, {
      hint: "Upgrade your Squad packs, then sync.",
    });
  }
  if (run?.version !== RUN_VERSION || !Array.isArray(run.rounds) || !run.base) {
    throw new SquadError("damaged-run", `The run record ${path} is damaged.`, {
      hint: "Delete it. Its reports are kept, and its changes count as unreviewed.",
    });
  }
  return run as Run;
}

/** A chat has at most one open run. A damaged record is set aside, so that it fails one turn and not all. */
export function findOpenRun(repository: Repository, chat: string): Run | undefined {
  const path = openRunPath(repository, chat);
  if (!existsSync(path)) return undefined;
  try {
    return readRun(path);
  } catch (error) {
    if ((error as SquadError).code !== "damaged-run") throw error;
    renameSync(path, `${path}.damaged`);
    throw new SquadError("damaged-run", `This run's record was damaged, and is now ${path}.damaged.`);
  }
}

/** The paths of the records in one folder. Closed runs sort from oldest to newest. */
export function runPaths(repository: Repository, folder: "open" | "closed"): string[] {
  const path = statePath(repository, folder);
  const names = existsSync(path) ? readdirSync(path).filter((name) => name.endsWith(".json")) : [];
  return names.sort().map((name) => statePath(repository, folder, name));
}

/** For work on behalf of one run, which another's bad record must not stop. */
export function readableRuns(paths: string[]): Run[] {
  return paths.flatMap((path) => {
    try {
      return readRun(path);
    } catch {
      return [];
    }
  });
}

export function saveRun(repository: Repository, run: Run): void {
  writeAtomic(openRunPath(repository, run.chat), JSON.stringify(run));
}

export function closeRun(repository: Repository, run: Run): void {
  saveRun(repository, { ...run, kinds: {}, rounds: run.rounds.map((round) => ({ ...round, change: [] })) });
  mkdirSync(statePath(repository, "closed"), { recursive: true });
  const name = `${run.updatedAt.replace(/\D/g, "")}-${run.id}.json`;
  renameSync(openRunPath(repository, run.chat), statePath(repository, "closed", name));
}

export function discardRun(repository: Repository, run: Run): void {
  rmSync(openRunPath(repository, run.chat), { force: true });
  rmSync(statePath(repository, "snapshots", run.id), { recursive: true, force: true });
}

/** Git with the run's own object store. */
export function gitFor(repository: Repository, { id }: Pick<Run, "id">): Git {
  return new Git(repository, statePath(repository, "snapshots", id));
}

/** Whether git still has the run's trees and each version that was reviewed. */
export function isIntact(repository: Repository, run: Run): boolean {
  const reviewed = run.rounds.flatMap(({ change }) => change).filter((file) => !isOpaque(file));
  const ids = [
    run.base.tree,
    run.tree ?? run.base.tree,
    ...reviewed.flatMap(({ after }) => (after ? idOf(after) : [])),
  ];
  const args = ["rev-list", "--objects", "--quiet", "--missing=allow-promisor", "--stdin"];
  return gitFor(repository, run).attempt(args, { input: `${ids.join("\n")}\n` }) !== undefined;
}
