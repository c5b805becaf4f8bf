import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export interface Repository {
  root: string;
  /** This working tree's own git directory, so that linked worktrees are kept apart. */
  gitDir: string;
}

/** Finds the repository without starting git, which would cost an idle hook call most of its time. */
export function findRepository(cwd: string): Repository | undefined {
  for (let root = resolve(cwd); ; root = dirname(root)) {
    const marker = join(root, ".git");
    const gitDir = statSync(marker, { throwIfNoEntry: false })?.isFile()
      ? resolve(root, readFileSync(marker, "utf8").replace("gitdir:", "").trim())
      : marker;
    if (existsSync(join(gitDir, "HEAD"))) return { root, gitDir };
    if (root === dirname(root)) return undefined;
  }
}
