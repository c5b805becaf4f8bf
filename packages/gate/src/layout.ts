import { join } from "node:path";
import type { Repository } from "./disk/find-repository";

/** Within the Squad folder. */
export const GATE_DIR = "gate";
export const GATE_SCRIPT = `${GATE_DIR}/gate.cjs`;

/** The gate's state is in the git directory, where `git clean` cannot reach it and `git status` never shows it. */
export function statePath({ gitDir }: Repository, ...parts: string[]): string {
  return join(gitDir, "squad", ...parts);
}
