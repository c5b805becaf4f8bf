import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix, relative, resolve, sep } from "node:path";
import { HOSTS, type Host, type HostId, SQUAD_DIR } from "@squad/core";
import { findRepository } from "@squad/gate";
import type { Context } from "../cli/context";
import { foldersUp } from "../packs/package-folders";
import { type Folder, openFolder } from "./folder";

const MUTEX_FILE = "squad-install.lock";

/** One place where a team is installed: a repository, or a host's folder for one user. */
export interface Site {
  root: string;
  folder: Folder;
  /** Set for a user's folder, which serves that host alone. */
  userHost?: HostId;
  gitDir?: string;
  /** The absolute path of the file that keeps two commands from writing at once. */
  mutex: string;
  /** A path in the Squad folder. */
  own(path: string): string;
  /** A path in a host's folder. */
  hosted(host: Host, path: string): string;
}

export function repositorySite({ cwd }: Context): Site {
  const repository = findRepository(cwd);
  const root = repository?.root ?? foldersUp(cwd).find((dir) => existsSync(join(dir, SQUAD_DIR))) ?? cwd;
  const show = (path: string): string =>
    relative(cwd, resolve(root, path)).replaceAll(sep, "/") + (path.endsWith("/") ? "/" : "");
  return {
    root,
    folder: openFolder(root, { title: "the repository", show }),
    gitDir: repository?.gitDir,
    mutex: join(repository?.gitDir ?? root, MUTEX_FILE),
    own: (path) => `${SQUAD_DIR}/${path}`,
    hosted: (host, path) => `${host.projectDir}/${path}`,
  };
}

export function userSite(userHost: HostId, { cwd, env }: Context): Site {
  const { variable, fallback } = HOSTS[userHost].userDir;
  const root = resolve(cwd, env[variable] || join(homedir(), fallback));
  return {
    root,
    folder: openFolder(root, { title: root, show: (path) => join(root, path), trustLinks: true }),
    userHost,
    mutex: join(root, MUTEX_FILE),
    own: (path) => `squad/${path}`,
    hosted: (_, path) => path,
  };
}

export function agentFolder({ hosted }: Site, id: HostId): string {
  return posix.dirname(hosted(HOSTS[id], HOSTS[id].agentFile("any")));
}

export function hasFile({ root, own }: Site, file: string): boolean {
  return existsSync(join(root, own(file)));
}

/** For backups and attempted merges: no host loads from here, and git ignores it. */
export function localPath({ own }: Site, path: string): string {
  return own(`local/${path}`);
}
