import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { byPath, diffTrees, type Entry, type FileChange, modeOf, readBlobs } from "./file-change";
import type { Git } from "./git";
import { type HistoryMark, listStashes, type OwnCommit, ownCommits } from "./history";
import type { Snapshot } from "./snapshot";

export type Base = Snapshot & HistoryMark;

/**
 * The working tree against the base, plus what was committed elsewhere or stashed since, less what a pull or
 * a branch switch brought in.
 */
export function ownChange(git: Git, base: Base, now: Snapshot): FileChange[] {
  const sinceBase = diffTrees(git, base.tree, now.tree);
  const commits = ownCommits(git, base, base.head, now.head);
  const stashes = listStashes(git).filter(({ id }) => !base.stashes.includes(id));
  const merging = existsSync(join(git.repository.gitDir, "MERGE_HEAD"));
  if (base.head === now.head && commits.length + stashes.length === 0 && !merging) return sinceBase;

  const dirtyAtBase = byPath(diffTrees(git, base.head, base.tree));
  const dirtyNow = byPath(
    withoutMerged(git, diffTrees(git, now.head, now.tree), merging ? ["MERGE_HEAD"] : [], now.tree),
  );
  const made = commits.map((commit) => ({
    shelved: isShelved(git, commit, now.head),
    files: withoutMerged(git, diffTrees(git, commit.from, commit.to), commit.merged, commit.to),
  }));
  const firstCommitted = byPath(made.flatMap(({ files }) => files).reverse());
  const committedHere = byPath(made.flatMap(({ shelved, files }) => (shelved ? [] : files)));
  const stashed = stashes
    .reverse()
    .flatMap(({ id, onto, untracked }) => [
      ...diffTrees(git, onto, id),
      ...(untracked ? diffTrees(git, undefined, untracked) : []),
    ]);

  // Later entries win, so what is on disk beats what is put away, and both beat the user's own work.
  const latest = byPath([
    ...sinceBase.filter(({ path }) => dirtyAtBase.has(path)),
    ...made.flatMap(({ shelved, files }) => (shelved ? files : [])),
    ...stashed,
    ...sinceBase
      .filter(({ path }) => dirtyNow.has(path) || committedHere.has(path))
      .map((file) => dirtyNow.get(file.path) ?? file),
  ]);

  return [...latest.values()]
    .map((file) => {
      const start = (firstCommitted.get(file.path) ?? file).before;
      const users = dirtyAtBase.get(file.path);
      return { ...file, before: users ? carriedOver(git, users, start) : start };
    })
    .filter(({ before, after }) => before !== after);
}

/** Whether the commit lives on in a ref that is not checked out. */
function isShelved(git: Git, { to }: OwnCommit, head: string | undefined): boolean {
  if (to === head || (head && git.attempt(["merge-base", "--is-ancestor", to, head]))) return false;
  const refs = ["refs/heads", "refs/remotes", "refs/tags"];
  return git.text(["for-each-ref", "--count=1", "--contains", to, ...refs]) !== "";
}

/** Drops the files that a merge took whole from its other side. */
function withoutMerged(git: Git, files: FileChange[], others: string[], result: string): FileChange[] {
  const differing = others.map((other) => byPath(diffTrees(git, other, result)));
  return files.filter(({ path }) => differing.every((paths) => paths.has(path)));
}

/** The user's uncommitted version of a file, with what a pull has brought into that file since. */
function carriedOver(git: Git, { before, after }: FileChange, pulled: Entry | undefined): Entry | undefined {
  if (!before || !after || !pulled || pulled === before || pulled === after) return after;
  const blobs = readBlobs(git, [after, before, pulled]);
  if (blobs.includes(undefined)) return after;
  const merged = git.withScratch("merge", (path) => {
    for (const [side, blob] of blobs.entries()) writeFileSync(path + side, blob as Buffer);
    return git.attempt(["merge-file", "-p", `${path}0`, `${path}1`, `${path}2`]);
  });
  return merged ? `${modeOf(after)} ${git.text(["hash-object", "-w", "--stdin"], { input: merged })}` : after;
}
