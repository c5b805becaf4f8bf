import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Host } from "@squad/core";
import { findRepository, type Repository } from "@squad/gate";

export interface PlaceOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The folders that a host is given with `--add-dir`. */
  addDirs?: string[];
  /** The folders that a host is given with `--plugin-dir`. */
  pluginDirs?: string[];
  /** Checkouts of an organisation's `.github` or `.github-private` repository. */
  orgDirs?: string[];
}

/** Where a host would be started, with every path absolute. */
export interface Place extends Required<PlaceOptions> {
  home: string;
  repository: Repository | undefined;
  /** The repository's root, or the working folder outside git. */
  root: string;
  /** From the working folder up to the git root. Outside git, hosts go on up to the home folder. */
  folders: string[];
}

export function findPlace(options: PlaceOptions): Place {
  const { env } = options;
  const cwd = realpathSync(options.cwd);
  const home = resolve((process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir());
  const repository = findRepository(cwd);
  const folders = [cwd];
  for (let folder = cwd; folder !== (repository?.root ?? home) && folder !== dirname(folder); ) {
    folder = dirname(folder);
    folders.push(folder);
  }
  const absolute = (dirs: string[] = []): string[] => dirs.map((dir) => resolve(cwd, dir));
  return {
    cwd,
    env,
    home,
    repository,
    root: repository?.root ?? cwd,
    folders,
    addDirs: absolute(options.addDirs),
    pluginDirs: absolute(options.pluginDirs),
    orgDirs: absolute(options.orgDirs),
  };
}

export function userDir({ userDir }: Host, { env, home }: Place): string {
  return resolve(env[userDir.variable] || join(home, userDir.fallback));
}

/** The path from `folder`, with forward slashes, or nothing if the path lies outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const steps = (
    path.startsWith(folder + sep) ? path.slice(folder.length + 1) : relative(folder, path)
  ).split(sep);
  return steps[0] === ".." || isAbsolute(steps.join(sep)) ? undefined : steps.join("/");
}

export function shownPath({ root }: Place, path: string): string {
  return pathWithin(root, path) || path;
}
