import { CONFIG_FILE, composeTeam, type Layer, type Problem, SquadError, type Team } from "@squad/core";
import type { Site } from "../disk/site";
import type { Lock, Texts } from "../plan/lock";
import { mapValues } from "../text/map-values";
import { keptTeams } from "./kept-teams";
import { CORE, type Core, loadCore, ownDependency } from "./load-core";
import { loadPacks, type Pack } from "./load-packs";
import type { OfferedPacks } from "./offered-packs";
import { readPackageJson } from "./package-folders";
import { readLayer } from "./read-layer";

const GATE = "@squad/gate";

export interface LoadedTeam {
  team: Team;
  config: Layer;
  packs: Record<string, Pack>;
  core: Core;
  /** As the lock records them. */
  packages: Lock["packages"];
  roles: Lock["roles"];
  /** For an agent that stays as it was installed, the team to render it from. */
  kept: Map<string, Team>;
}

/** `drafts` stand in for files that the command is about to write. */
export function loadTeam(site: Site, offered: OfferedPacks, lock: Lock, drafts: Texts = {}): LoadedTeam {
  const problems: Problem[] = [];
  const path = site.own(CONFIG_FILE);
  const read = (file: string): string | undefined => drafts[file] ?? site.folder.text(file);
  const config = readLayer(path, site.folder.show(path), read, problems);
  const loaded = loadPacks(config.manifest.extends ?? [], offered, lock.packages, problems);
  if (problems.length > 0) throw new SquadError("invalid-team", "The team cannot be built.", { problems });

  const core = loadCore(loaded);
  const packs = Object.fromEntries(loaded);
  const hosts = site.userHost ? { hosts: [site.userHost] } : {};
  const coreOf = (name: string): string =>
    (packs[name]?.folder ? undefined : lock.packages[name]?.core) ?? core.version;
  const roles = Object.fromEntries(
    [...Object.keys(packs).map(coreOf), core.version].map((version) => [
      version,
      version === core.version ? core.roles : (lock.roles[version] ?? {}),
    ]),
  );
  const packages = {
    ...mapValues(packs, ({ version, layer: { manifest, profiles } }, name) => ({
      version,
      core: coreOf(name),
      manifest,
      profiles,
    })),
    [CORE]: { version: core.version },
    [GATE]: { version: readPackageJson(ownDependency(GATE)).version ?? "0.0.0" },
  };
  const sources = {
    config: { ...config, manifest: { ...config.manifest, ...hosts } },
    packs: mapValues(packs, ({ layer }) => layer),
    // A pack that is out of reach may name a role that the newest core has dropped.
    roles: Object.assign({}, ...Object.values(roles), core.roles),
  };
  const team = composeTeam(sources);
  return {
    team,
    config,
    packs,
    core,
    packages,
    roles,
    kept: keptTeams(sources, { packages, roles }, core.version),
  };
}
