import { captures } from "./data";
import type { Folder } from "./folder";
import { ignoredBy } from "./source-folders";

/** Reads what git is told and not what is on disk, so a build does not change the answer. */
export function generatedPaths(root: Folder, outputFolders: string[]): string[] {
  const marked = captures(
    root.text(".gitattributes"),
    /^([^#\s]\S*)[ \t].*(?<!-)linguist-generated(?!=false)/gm,
  );
  const outputs = [...outputFolders, "generated"]
    .filter((name) => ignoredBy(root).has(name))
    .map((name) => `${name}/`);
  return [...new Set([...outputs, ...marked])];
}
