import { posix } from "node:path";
import type { Folder } from "../disk/folder";
import type { Desired } from "./desired-files";
import { callNameOf, fileId } from "./own-profiles";

/** Finds the files that a host would confuse with one of the team's agents: each with the agent's path. */
export function findRivals(
  folder: Folder,
  { callNames, sources }: Desired,
  owned: Set<string>,
): Map<string, string> {
  const rivals = new Map<string, string>();
  const targets = Object.keys(callNames);
  for (const dir of new Set(targets.map(posix.dirname))) {
    const here = targets.filter((path) => posix.dirname(path) === dir);
    const byId = new Map(here.map((path) => [fileId(path), path]));
    const byName = new Map(here.map((path) => [callNames[path]?.toLowerCase(), path]));
    for (const path of folder.list(dir).map((name) => `${dir}/${name}`)) {
      if (!path.endsWith(".md") || path in callNames || owned.has(path) || sources.has(path)) continue;
      const target = byId.get(fileId(path).toLowerCase()) ?? byName.get(nameIn(folder, path)?.toLowerCase());
      if (target) rivals.set(path, target);
    }
  }
  return rivals;
}

/** Someone else's unreadable file is no reason to stop. */
function nameIn(folder: Folder, path: string): string | undefined {
  try {
    return callNameOf(path, folder.bytes(path)?.toString() ?? "");
  } catch {
    return undefined;
  }
}
