import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Env, scratchEnv } from "../../../tooling/scratch";

export const PACKAGES = join(__dirname, "../..");

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
  /** Both streams. */
  output: string;
}

export interface Place {
  root: string;
  env?: Env;
  /** The bin to run. Trio's by default. */
  bin?: string;
}

/** Runs the built command as a user would. */
export function squad({ root, env, bin }: Place, ...args: string[]): Result {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [bin ?? join(PACKAGES, "trio/bin.cjs"), ...args],
    {
      cwd: root,
      env: env ?? scratchEnv(),
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  return { code: status, stdout, stderr, output: stdout + stderr };
}
