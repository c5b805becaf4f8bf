import type { Folder } from "./folder";

const NOT_SOURCE =
  /^([._].*|node_modules|vendor(ed)?|third[-_]?party|external|deps|dist|build|target|obj|out|coverage|venv|env|tmp|Pods|fixtures?|testdata|examples?|samples?|demos?|docs?|website|templates?|bench(es|marks?)?|.*\.egg-info)$/i;

/** Tells whether git ignores a folder by its plain name. Patterns with wildcards are not read. */
export function isIgnored(parent: Folder, name: string): boolean {
  const root = parent.top();
  return ignoredBy(parent).has(name) || ignoredBy(root).has(name) || ignoredBy(root).has(parent.pathOf(name));
}

/** The subfolders that may hold the project's own code. */
export function sourceFolders(parent: Folder): Folder[] {
  return parent
    .folders()
    .filter((name) => !NOT_SOURCE.test(name) && !/\p{Cc}/u.test(name) && !isIgnored(parent, name))
    .map((name) => parent.at(name));
}

const ignored = new WeakMap<Folder, Set<string>>();

export function ignoredBy(folder: Folder): Set<string> {
  let names = ignored.get(folder);
  if (!names) {
    const lines = folder.text(folder.find(".gitignore")).split("\n");
    names = new Set(lines.map((line) => line.trim().replace(/^(\*\*)?\/|\/\*{0,2}$/g, "")));
    ignored.set(folder, names);
  }
  return names;
}
