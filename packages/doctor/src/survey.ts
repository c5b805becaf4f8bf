import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Host, type Problem, REPORTS_DIR, SQUAD_DIR, type Team } from "@squad/core";
import { GATE_SCRIPT } from "@squad/gate";
import { listGitFiles } from "./disk/list-git-files";
import { readText } from "./disk/read-text";
import type { HostSetUp, Loader } from "./hosts/loader";
import { type Place, userDir } from "./place";
import { type Resolution, resolveAgents } from "./resolve-agents";

/** What the installer knows of one install of Squad. Every path is absolute. */
export interface Install {
  scope: "repository" | "user";
  /** The folder that holds the config, the lock and the gate. */
  dir: string;
  /** Absent when the config or the packs cannot be read. */
  team?: Pick<Team, "hosts" | "gate" | "agents" | "loops">;
  /** What keeps `sync` from running. */
  problems: (Problem & { fix: string })[];
  /** What `sync` would change. */
  drift: Problem[];
  /** The command line that syncs this install. */
  syncCommand: string;
}

/** An install that has the gate switched on for the surveyed host. */
export interface Gate {
  install: Install;
  script: string;
  scriptExists: boolean;
  hookFile: string;
}

/** All that the rules for the team and the set-up know of one host. They read nothing themselves. */
export interface Survey extends Resolution, HostSetUp {
  loader: Loader;
  place: Place;
  installs: Install[];
  gates: Gate[];
  hasNode: boolean;
  /** The text of the nearest AGENTS.md. */
  agentsMd: string | undefined;
  /** The repository's CLAUDE.md, in each place where it may be. */
  claudeMds: { path: string; text: string }[];
  trackedReports: string[];
  ignoredFiles: string[];
}

export function surveyHosts(loaders: Loader[], place: Place, allInstalls: Install[]): Survey[] {
  const { root, env } = place;
  const setUps = loaders.map((loader) => ({ loader, ...loader.readSetUp(place) }));
  const sharedPaths = setUps
    .flatMap(({ sources, loader: { host } }) => [
      ...sources.filter(({ origin }) => origin === "repository").map(({ path }) => path),
      join(root, host.projectDir, host.hooks.file),
    ])
    .concat(join(root, SQUAD_DIR));
  const facts = {
    place,
    hasNode: (env.PATH ?? env.Path ?? "")
      .split(delimiter)
      .some((folder) => ["node", "node.exe"].some((name) => existsSync(join(folder, name)))),
    agentsMd: place.folders.map((folder) => readText(join(folder, "AGENTS.md"))).find(({ error }) => !error)
      ?.text,
    claudeMds: ["CLAUDE.md", ".claude/CLAUDE.md"]
      .map((name) => join(root, name))
      .filter((path) => existsSync(path))
      .map((path) => ({ path, text: readText(path).text })),
    trackedReports: listGitFiles(
      place,
      "tracked",
      [join(root, REPORTS_DIR)].filter((path) => existsSync(path)),
    ),
    ignoredFiles: listGitFiles(
      place,
      "ignored",
      sharedPaths.filter((path) => existsSync(path)),
    ),
  };

  return setUps.map((setUp) => {
    const { host } = setUp.loader;
    const installs = allInstalls.filter(({ team }) => team?.hosts.includes(host.id) ?? true);
    const gates = installs
      .filter(({ team }) => team?.gate)
      .map((install) => {
        const script = join(install.dir, GATE_SCRIPT);
        return {
          install,
          script,
          scriptExists: existsSync(script),
          hookFile: installedPath(install, host, place, host.hooks.file),
        };
      });
    return { ...facts, ...setUp, ...resolveAgents(setUp.loader, setUp.sources), installs, gates };
  });
}

/** Where an install puts one of a host's files. */
export function installedPath({ scope }: Install, host: Host, place: Place, file: string): string {
  return join(scope === "user" ? userDir(host, place) : join(place.root, host.projectDir), file);
}
