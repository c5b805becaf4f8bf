import { captures } from "./data";
import type { Folder } from "./folder";
import { ignoredBy } from "./source-folders";

const OUTPUT_FOLDERS = ["dist", "build", "_build", ".build", "out", "target", "obj", ".next", "generated"];

/** Reads what git is told and not what is on disk, so a build does not change the answer. */
export function generatedPaths(root: Folder): string[] {
  const marked = captures(
    root.text(".gitattributes"),
    /^([^#\s]\S*)[ \t].*(?<!-)linguist-generated(?!=false)/gm,
  );
  const outputs = OUTPUT_FOLDERS.filter((name) => ignoredBy(root).has(name)).map((name) => `${name}/`);
  return [...new Set([...outputs, ...marked])];
}
