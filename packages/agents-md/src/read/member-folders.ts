import type { Folder } from "./folder";
import { isIgnored } from "./source-folders";

const MAX_GLOBSTAR_DEPTH = 2;

/** Expands a workspace's globs. Only listed subfolders are entered, so no pattern can leave `root`. */
export function memberFolders(root: Folder, patterns: string[]): Folder[] {
  const expand = (pattern: string): Folder[] =>
    pattern
      .split("/")
      .filter((segment) => segment !== "" && segment !== ".")
      .reduce((folders, segment) => [...new Set(folders.flatMap((folder) => step(folder, segment)))], [root]);
  const excluded = new Set(
    patterns.flatMap((pattern) => (pattern.startsWith("!") ? expand(pattern.slice(1)) : [])),
  );
  const included = patterns.flatMap((pattern) => (pattern.startsWith("!") ? [] : expand(pattern)));
  return [...new Set(included)].filter((folder) => !excluded.has(folder));
}

function step(folder: Folder, segment: string, depth = 0): Folder[] {
  if (segment === "**") {
    const below = depth < MAX_GLOBSTAR_DEPTH ? step(folder, "*") : [];
    return [folder, ...below.flatMap((child) => step(child, segment, depth + 1))];
  }
  const pieces = segment.split("*");
  const fits = (name: string): boolean =>
    pieces.length === 1
      ? name === segment
      : name.startsWith(pieces[0] ?? "") &&
        name.endsWith(pieces.at(-1) ?? "") &&
        pieces.every((piece) => name.includes(piece)) &&
        !/^(\.|node_modules$)/.test(name) &&
        !isIgnored(folder, name);
  return folder
    .folders()
    .filter((name) => fits(name) && !/\p{Cc}/u.test(name))
    .map((name) => folder.at(name));
}
