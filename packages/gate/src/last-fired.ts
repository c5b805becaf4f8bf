import { statSync } from "node:fs";
import type { Repository } from "./disk/find-repository";
import { statePath } from "./layout";

/** When a host last ran the gate in this working tree. */
export function lastFired(repository: Repository): Date | undefined {
  return statSync(statePath(repository, "chats"), { throwIfNoEntry: false })?.mtime;
}
