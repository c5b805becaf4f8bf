import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Host, type Problem, REPORTS_DIR, SQUAD_DIR, type Team } from "@squad/core";
import { GATE_DIR, GATE_SCRIPT } from "@squad/gate";
import { listGitFiles } from "./disk/list-git-files";
import { readText } from "./disk/read-text";
import type { HostSetUp, Loader } from "./hosts/loader";
import { type Place, pathWithin, userDir } from "./place";
import type { Profile } from "./profile";
import { type Resolution, resolveAgents } from "./resolve-agents";
import { mapping } from "./values";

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
  /** The first of the gate's own files that is not there. */
  missingFile: string | undefined;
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
  agentsMdCommand: string | undefined;
  /** Those of the loader's that exist. */
  instructionFiles: { path: string; text: string }[];
  /** The profiles that were written for this host, by the user or their team. */
  ownProfiles: Profile[];
  /** The first of the repository's files that holds a hook. */
  repositoryHooks: string | undefined;
  trackedReports: string[];
  ignoredFiles: string[];
}

export function surveyHosts(
  loaders: Loader[],
  place: Place,
  allInstalls: Install[],
  agentsMdCommand?: string,
): Survey[] {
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
    agentsMdCommand,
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
    const { loader, sources, hookFiles } = setUp;
    const { host } = loader;
    const installs = allInstalls.filter(({ team }) => team?.hosts.includes(host.id) ?? true);
    const resolution = resolveAgents(loader, sources);
    return {
      ...facts,
      ...setUp,
      ...resolution,
      installs,
      gates: installs.filter(({ team }) => team?.gate).map((install) => readGate(install, host, place)),
      instructionFiles: loader.instructionFiles
        .map((name) => join(root, name))
        .filter((path) => existsSync(path))
        .map((path) => ({ path, text: readText(path).text })),
      ownProfiles: resolution.profiles.filter(
        ({ source, frontMatter }) => frontMatter?.ok && !source.foreign && !source.thirdParty,
      ),
      repositoryHooks: hookFiles.find(
        ({ path, value }) =>
          !pathWithin(userDir(host, place), path) && Object.keys(mapping(value.hooks)).length > 0,
      )?.path,
    };
  });
}

function readGate(install: Install, host: Host, place: Place): Gate {
  const { dir, drift } = install;
  const stale = drift.map(({ file }) => file).filter((file) => pathWithin(join(dir, GATE_DIR), file));
  return {
    install,
    missingFile: [join(dir, GATE_SCRIPT), ...stale].find(
      (file) => /\.(cjs|json)$/.test(file) && !existsSync(file),
    ),
    hookFile: installedPath(install, host, place, host.hooks.file),
  };
}

/** Where an install puts one of a host's files. */
export function installedPath({ scope }: Install, host: Host, place: Place, file: string): string {
  return join(scope === "user" ? userDir(host, place) : join(place.root, host.projectDir), file);
}
