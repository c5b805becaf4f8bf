import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ChangeKind, SquadError, strongestKind } from "@squad/core";
import type { Repository } from "../disk/find-repository";
import { classifyChanges, type FileKind } from "../git/classify-changes";
import { diffTrees } from "../git/file-change";
import { Git } from "../git/git";
import { takeSnapshot } from "../git/snapshot";

export interface Classification {
  kind: ChangeKind;
  files: FileKind[];
}

/** Compares two revisions. `from` is HEAD and `to` is the working tree unless they are given. */
export async function classifyRevisions(
  repository: Repository,
  from?: string,
  to?: string,
): Promise<Classification> {
  const store = mkdtempSync(join(tmpdir(), "squad-objects-"));
  try {
    const git = new Git(repository, store);
    const start = from === undefined ? undefined : treeOf(git, from);
    const end = to === undefined ? takeSnapshot(git) : { tree: treeOf(git, to), head: undefined };
    const files: FileKind[] = [];
    for await (const file of classifyChanges(git, diffTrees(git, start ?? end.head, end.tree)))
      files.push(file);
    files.sort((a, b) => (a.path < b.path ? -1 : 1));
    return { kind: strongestKind(files.map(({ kind }) => kind)), files };
  } finally {
    rmSync(store, { recursive: true, force: true });
  }
}

function treeOf(git: Git, revision: string): string {
  const tree = git.attempt(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{tree}`]);
  if (tree) return tree.toString().trim();
  throw new SquadError("unknown-revision", `"${revision}" is not a revision of this repository.`, {
    hint: "Give a commit, branch or tag. For a range, give its two ends as separate arguments.",
  });
}
