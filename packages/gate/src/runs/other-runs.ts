import { readdirSync, rmSync, statSync } from "node:fs";
import type { Repository } from "../disk/find-repository";
import { byPath, diffTrees, type FileChange } from "../git/file-change";
import type { Git } from "../git/git";
import type { Snapshot } from "../git/snapshot";
import { statePath } from "../layout";
import { sight } from "./assess";
import { isBlank, type Run } from "./run";
import { closeRun, discardRun, gitFor, readableRuns, runPaths, saveRun } from "./run-store";

const DAY_MS = 24 * 60 * 60 * 1000;
const KEEP_MS = 30 * DAY_MS;
/** A run with no outcome and no sign of life for this long was cut off without a word from the host. */
const SILENT_MS = 60 * 60 * 1000;
const KEPT_SNAPSHOTS = 3;

export type Uncommitted = Map<string, FileChange>;

export function uncommitted(git: Git, { head, tree }: Snapshot): Uncommitted {
  return byPath(diffTrees(git, head, tree));
}

/** The files of an open run's change that are still uncommitted in the working tree. */
export function pendingFiles(run: Run, dirty: Uncommitted): FileChange[] {
  return run.change.filter(({ path, before, after }) => {
    const file = dirty.get(path);
    // Once the change has been seen to leave the tree, new edits to its files are someone else's.
    return file && (file.after === after || (run.inTree !== false && file.after !== before));
  });
}

export function otherOpenRuns(repository: Repository, run: Run): Run[] {
  return readableRuns(runPaths(repository, "open")).filter(({ id }) => id !== run.id);
}

/** Another chat's unfinished run that this one carries on: it must be idle, and its change still in the tree. */
export function findPredecessor(
  git: Git,
  run: Run,
  now: Snapshot,
  touches: (path: string) => boolean,
): Run | undefined {
  const idle = otherOpenRuns(git.repository, run).filter(
    ({ outcome, updatedAt }) => Date.parse(run.openedAt) - Date.parse(updatedAt) >= (outcome ? 0 : SILENT_MS),
  );
  const dirty = idle.length > 0 ? uncommitted(git, now) : new Map();
  return idle
    .sort((a, b) => a.openedAt.localeCompare(b.openedAt))
    .find((other) => pendingFiles(other, dirty).some(({ path }) => touches(path)));
}

/** As a run opens: notes where the other open runs stand before it adds to the tree, and prunes old state. */
export function settleOtherRuns(git: Git, run: Run): void {
  const { repository } = git;
  const others = otherOpenRuns(repository, run);
  const dirty = others.length > 0 ? uncommitted(git, run.base) : new Map();
  const age = (time: string | number): number => Date.parse(run.openedAt) - new Date(time).getTime();
  for (const other of others) {
    const unseen = !other.outcome && other.inTree === undefined;
    const change = unseen ? lastChange(repository, other) : other.change;
    const seen = { ...other, change, inTree: pendingFiles({ ...other, change }, dirty).length > 0 };
    if (isBlank(seen) && age(seen.updatedAt) > DAY_MS) discardRun(repository, seen);
    else if (!seen.inTree && age(seen.updatedAt) > KEEP_MS) closeRun(repository, seen);
    else if (seen.inTree !== other.inTree) saveRun(repository, seen);
  }

  const needed = [
    ...runPaths(repository, "closed").slice(-KEPT_SNAPSHOTS),
    run.id,
    ...others.map(({ id }) => id),
  ];
  prune(statePath(repository, "snapshots"), (name) => !needed.some((kept) => kept.includes(name)));
  prune(statePath(repository, "chats"), (_, path) => age(statSync(path).mtimeMs) > KEEP_MS);
}

/** Another run's lost snapshot is that run's failure, and it will report it itself. */
function lastChange(repository: Repository, run: Run): FileChange[] {
  try {
    return sight(gitFor(repository, run), run).change;
  } catch {
    return run.change;
  }
}

function prune(folder: string, isOld: (name: string, path: string) => boolean): void {
  for (const name of readdirSync(folder)) {
    if (isOld(name, `${folder}/${name}`)) rmSync(`${folder}/${name}`, { recursive: true, force: true });
  }
}
