import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { MANIFEST_FILE, parseJsonc } from "@squad/core";

export interface PackageJson {
  name?: string;
  version?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** The folder and those above it, as far as `top` or else the file system's root. */
export function foldersUp(folder: string, top?: string): string[] {
  const parent = dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...foldersUp(parent, top)];
}

/** Empty for a folder that is not a package. */
export function readPackageJson(folder: string): PackageJson {
  const file = join(folder, "package.json");
  return (existsSync(file) && (parseJsonc(readFileSync(file, "utf8"), file) as PackageJson)) || {};
}

/** Looks where Node would, but is not bound by the package's `exports`. */
export function findPackage(name: string, from: string): string | undefined {
  if (process.versions.pnp) return findInPlugAndPlay(name, from);
  const folder = foldersUp(from)
    .map((parent) => join(parent, "node_modules", name))
    .find((candidate) => existsSync(candidate));
  return folder && realpathSync.native(folder);
}

/** Yarn's default layout has no node_modules, and answers through an API that throws for a missing package. */
function findInPlugAndPlay(name: string, from: string): string | undefined {
  try {
    return resolve(require("pnpapi").resolveToUnqualified(name, `${from}${sep}`));
  } catch {
    return undefined;
  }
}

export function isPack(folder: string | undefined): folder is string {
  return folder !== undefined && existsSync(join(folder, MANIFEST_FILE));
}

/** The folders of the packs that a package depends on, by name. */
export function dependencyPacks(folder: string): [string, string][] {
  const { dependencies, devDependencies, optionalDependencies } = readPackageJson(folder);
  return Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies })
    .sort()
    .flatMap((name) => {
      const pack = findPackage(name, folder);
      return isPack(pack) ? [[name, pack]] : [];
    });
}

/** The project, or the temporary one made by npx or dlx, into which a package was installed. */
export function installRoot(folder: string): string | undefined {
  const index = folder.indexOf(`${sep}node_modules${sep}`);
  return index < 0 ? undefined : folder.slice(0, index);
}
