import { execFileSync } from "node:child_process";
import { type Files, type ScratchDir, scratchDir } from "./scratch-dir";
import { type Env, scratchEnv } from "./scratch-env";

export interface ScratchRepo extends ScratchDir {
  /** For any process that runs in this repository. */
  env: Env & { HOME: string };
  /** Returns stdout without its trailing white space, and throws when git fails. */
  git(...args: string[]): string;
  /** Commits the whole working tree, and returns the commit's hash. */
  commit(message?: string): string;
}

/** A real repository on `main`, with `files` as its first commit unless `commit` is false. */
export function scratchRepo(files: Files = {}, options: { commit?: boolean } = {}): ScratchRepo {
  const dir = scratchDir(files);
  const env = scratchEnv();
  const git = (...args: string[]): string =>
    execFileSync("git", args, {
      cwd: dir.root,
      env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: Number.POSITIVE_INFINITY,
    }).trimEnd();
  const commit = (message = "Change"): string => {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  if (options.commit ?? true) commit("Start");
  return { ...dir, env, git, commit };
}
