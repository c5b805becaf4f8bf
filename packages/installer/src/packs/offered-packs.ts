import { basename } from "node:path";
import type { Context } from "../cli/context";
import type { Site } from "../disk/site";
import { dependencyPacks, foldersUp, installRoot, isPack, readPackageJson } from "./package-folders";

/** Packs' folders by package name. */
export interface OfferedPacks {
  /** What the project depends on. */
  project: Map<string, string>;
  /** What the user started, when the project does not provide it. */
  running: Map<string, string>;
}

export function offeredPacks(site: Site, { cwd, pack }: Context): OfferedPacks {
  const projectFolders = site.userHost ? [] : foldersUp(cwd, site.root).reverse();
  // npm lets a parent's bin win over a fork's, so go by what was installed, not by whose bin this is.
  const root = installRoot(pack);
  const project = new Map(projectFolders.flatMap(dependencyPacks));
  const installed =
    root === undefined ? [] : root === site.root && project.size > 0 ? [...project] : dependencyPacks(root);
  const own: [string, string][] = isPack(pack) ? [[readPackageJson(pack).name ?? basename(pack), pack]] : [];
  const running = (installed.length > 0 ? installed : own).filter(([name]) => !project.has(name));
  return { project, running: new Map(running) };
}
