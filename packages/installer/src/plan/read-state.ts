import { CONFIG_FILE, type HostId, SquadError } from "@squad/core";
import { commandFor } from "../cli/choose-sites";
import type { Context } from "../cli/context";
import type { Site } from "../disk/site";
import { type LoadedTeam, loadTeam } from "../packs/load-team";
import { offeredPacks } from "../packs/offered-packs";
import { plainText, sameContent } from "../text/same-content";
import { desiredFiles } from "./desired-files";
import { type Additions, draftConfig } from "./draft-config";
import { EMPTY_LOCK, readLock, type Texts } from "./lock";
import type { Change } from "./plan";
import type { SyncState } from "./plan-sync";

/** What a command adds to a plain sync. */
export interface Request {
  /** Whether to start a config if there is none, and to add the running pack to it. */
  init?: boolean;
  hosts?: HostId[];
  /** New files that are the user's from then on. `remove` takes back those in `started` while unchanged. */
  files?: Texts;
  started?: Texts;
  entries?: Additions["entries"];
}

export interface State extends SyncState, LoadedTeam {
  /** What reading turned up that the user should hear. */
  notes: string[];
}

export async function readState(site: Site, context: Context, request: Request = {}): Promise<State> {
  const { lock = EMPTY_LOCK, bytes: lockBytes } = readLock(site) ?? {};
  const path = site.own(CONFIG_FILE);
  const text = site.folder.text(path);
  if (text === undefined && !request.init) {
    throw new SquadError("no-config", `${site.folder.show(path)} is missing.`, {
      hint: `Restore it from git, or start a new one with: ${commandFor(site, context, "init")}`,
    });
  }

  const offered = offeredPacks(site, context);
  // With no finished lock there is no telling a new dependency from one that the user took out.
  const knowsPast = Object.keys(lock.packages).length > 0;
  const isNew = (name: string): boolean =>
    text === undefined || (knowsPast ? !lock.seen.includes(name) : !!request.init);
  const packs = [
    ...[...offered.project.keys()].filter(isNew),
    ...(request.init ? offered.running.keys() : []),
  ];
  const files = { ...request.started, ...request.files };
  const load = (config: string): LoadedTeam => loadTeam(site, offered, lock, { ...files, [path]: config });

  const { entries, hosts } = request;
  let config = await draftConfig(site, text, {
    packs,
    entries,
    hosts: text === undefined ? hosts : undefined,
  });
  let loaded = load(config);
  if (hosts?.some((host) => !loaded.team.hosts.includes(host))) {
    config = await draftConfig(site, config, { packs: [], hosts: [...loaded.team.hosts, ...hosts] });
    loaded = load(config);
  }

  const drafts = Object.entries(files).map(([file, after]): Change => ({ path: file, after, kind: "text" }));
  const started = { ...lock.started, ...request.started };
  if (config !== text) {
    drafts.push({ path, before: site.folder.bytes(path), after: config, kind: "text" });
    const untouched = text === undefined || sameContent(path, text, started[path] ?? "");
    if (untouched && !entries) started[path] = plainText(config);
  }
  const seen = [
    ...new Set([...lock.seen, ...offered.project.keys(), ...(loaded.config.manifest.extends ?? [])]),
  ];
  const adopted = request.init || config === text ? [] : packs;
  const unreachable = Object.entries(loaded.packs).filter(([, { folder }]) => !folder);
  return {
    ...loaded,
    desired: desiredFiles(site, loaded),
    lock,
    lockBytes,
    record: { packages: loaded.packages, roles: loaded.roles, seen, started },
    drafts,
    notes: [
      ...adopted.map(
        (name) => `${name} is a new dependency, so it joins "extends". Take it out there, and it stays out.`,
      ),
      ...unreachable.map(
        ([name, { version }]) =>
          `${name} is not installed here, so it stays at ${version}. To drop it, take it out of "extends".`,
      ),
    ],
  };
}
