import type { Folder } from "./folder";

const NEVER_SOURCE =
  /^([._].*|node_modules|vendor(ed)?|third[-_]?party|Pods|venv|fixtures?|testdata|.*\.egg-info)$/i;

// Below `src` these are ordinary names, as in `src/main/java/com/example`.
const BESIDE_SOURCE =
  /^(external|deps|dist|build|target|out|coverage|env|tmp|examples?|samples?|demos?|docs?|website|static|public|assets|templates?|bench(es|marks?)?)$/i;

/** Tells whether git ignores a file or folder by its plain name. Patterns with wildcards are not read. */
export function isIgnored(parent: Folder, name: string): boolean {
  const root = parent.top();
  return ignoredBy(parent).has(name) || ignoredBy(root).has(name) || ignoredBy(root).has(parent.pathOf(name));
}

/** A file that git ignores appears with the first install, so it must not change the answer. */
export function unlessIgnored(folder: Folder, name: string | undefined): string | undefined {
  return name && !isIgnored(folder, name) ? name : undefined;
}

/** The subfolders that may hold the project's own code. */
export function sourceFolders(parent: Folder): Folder[] {
  const isInSource = /(^|\/)src\//.test(parent.path);
  return parent
    .folders()
    .filter((name) => isInSource || !BESIDE_SOURCE.test(name))
    .filter((name) => !NEVER_SOURCE.test(name) && !/\p{Cc}/u.test(name) && !isIgnored(parent, name))
    .map((name) => parent.at(name));
}

const ignored = new WeakMap<Folder, Set<string>>();

export function ignoredBy(folder: Folder): Set<string> {
  let names = ignored.get(folder);
  if (!names) {
    // Stock .NET files spell `bin/` as `[Bb]in/`.
    const lines = folder
      .text(folder.find(".gitignore"))
      .replace(/\[[A-Z]([a-z])\]/g, "$1")
      .split("\n");
    names = new Set(lines.map((line) => line.trim().replace(/^(\*\*)?\/|\/\*{0,2}$/g, "")));
    ignored.set(folder, names);
  }
  return names;
}
