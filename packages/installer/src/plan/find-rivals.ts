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
    const words = [...byName.keys()].map((name) => name?.split(" ")[0] ?? "");
    for (const path of folder.list(dir).map((name) => `${dir}/${name}`)) {
      if (!path.endsWith(".md") || path in callNames || owned.has(path) || sources.has(path)) continue;
      const target = byId.get(fileId(path).toLowerCase()) ?? byName.get(nameIn(folder, path, words));
      if (target) rivals.set(path, target);
    }
  }
  return rivals;
}

/** In lower case. Parsing is most of the cost, so it is kept for a header that holds one of the words. */
function nameIn(folder: Folder, path: string, words: string[]): string | undefined {
  try {
    const text = folder.bytes(path)?.toString() ?? "";
    const header = text.slice(0, text.search(/\n---[ \t\r]*$/m)).toLowerCase();
    const mayClash = header.includes("\\") || words.some((word) => header.includes(word));
    return (mayClash ? callNameOf(path, text) : fileId(path)).toLowerCase();
  } catch {
    // Someone else's unreadable file is no reason to stop.
    return undefined;
  }
}
