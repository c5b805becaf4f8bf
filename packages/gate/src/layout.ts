import { join } from "node:path";
import type { Repository } from "./disk/find-repository";

/** Within the Squad folder. */
export const GATE_DIR = "gate";
export const GATE_SCRIPT = `${GATE_DIR}/gate.cjs`;

/** The gate's state is in the git directory, where `git clean` cannot reach it and `git status` never shows it. */
export function statePath({ gitDir }: Repository, ...parts: string[]): string {
  return join(gitDir, "squad", ...parts);
}

export function chatPath(repository: Repository, chat: string): string {
  return statePath(repository, "chats", `${fileSafe(chat)}.json`);
}

export function openRunPath(repository: Repository, chat: string): string {
  return statePath(repository, "open", `${fileSafe(chat)}.json`);
}

function fileSafe(id: string): string {
  return id.replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0).toString(16)}`).slice(-200);
}
