import { cpSync, lstatSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { SquadError } from "@squad/core";
import { findRepository } from "../disk/find-repository";
import { diffTrees, isOpaque, withIndexOf } from "../git/file-change";
import { Git } from "../git/git";
import { ensureFolder, unusedName } from "./reports";
import type { Damage } from "./run";
import { gitFor, readableRuns, runPaths } from "./run-store";

/** Undoes what a reviewer changed, after backing it up. Only a lead or a user runs this, never a hook. */
export function restore(cwd: string, [runId = "", number]: string[]): string {
  const repository = findRepository(cwd);
  if (!repository) throw new SquadError("no-repository", "Run this from within the repository.");
  const { root } = repository;
  const paths = [
    ...runPaths(repository, "open"),
    ...runPaths(repository, "closed").filter((p) => p.includes(runId)),
  ];
  const run = readableRuns(paths).find(({ id }) => id === runId);
  const damage = run?.damages[Number(number) - 1];
  if (!run || !damage)
    throw new SquadError("unknown-run", `This repository has nothing to restore for run ${runId}.`);

  const folder = ensureFolder(root, run);
  const backup = join(
    folder,
    unusedName(folder, (suffix) => `backup${suffix}`),
  );
  const files = damage.files.filter((file) => !isOpaque(file));
  const present = files.filter(({ path }) => lstatSync(join(root, path), { throwIfNoEntry: false }));
  for (const { path } of present) {
    cpSync(join(root, path), join(backup, path), { recursive: true, verbatimSymlinks: true });
  }

  const git = gitFor(repository, run);
  if (damage.position) moveHead(new Git(repository), damage.position);
  for (const { path, before } of present) {
    if (!before && isRealFolder(root, dirname(path))) rmSync(join(root, path), { recursive: true });
  }
  withIndexOf(git, files, "before", (index) => git.bytes(["checkout-index", "--all", "--force"], { index }));

  const lost = damage.files.filter(isOpaque).map(({ path }) => path);
  return [
    `Restored ${files.length} file(s)${damage.position ? " and HEAD" : ""}.`,
    present.length > 0 && `What was there is in ${relative(root, backup)}.`,
    lost.length > 0 && `No copy is kept of submodules or very large files. Check by hand: ${lost.join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Moves HEAD back and no file with it. Only the index entries that the move affected are reset. */
function moveHead(git: Git, { head, branch }: NonNullable<Damage["position"]>): void {
  const moved = git.attempt(["rev-parse", "--verify", "HEAD"])?.toString().trim();
  if (branch) git.bytes(["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
  const message = ["-m", "reset: undo a reviewer's move"];
  git.bytes([
    "update-ref",
    ...message,
    ...(branch ? [] : ["--no-deref"]),
    ...(head ? ["HEAD", head] : ["-d", "HEAD"]),
  ]);
  const input = (moved ? diffTrees(git, head, moved) : []).map(({ path }) => `${path}\0`).join("");
  if (input) git.bytes(["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"], { input });
}

function isRealFolder(root: string, path: string): boolean {
  return path === "." || (lstatSync(join(root, path)).isDirectory() && isRealFolder(root, dirname(path)));
}
