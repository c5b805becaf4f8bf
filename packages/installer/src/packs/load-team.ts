import { CONFIG_FILE, composeTeam, type Layer, type Problem, SquadError, type Team } from "@squad/core";
import type { Site } from "../disk/site";
import type { Lock, Texts } from "../plan/lock";
import { mapValues } from "../text/map-values";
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
  const team = composeTeam({
    config: { ...config, manifest: { ...config.manifest, ...hosts } },
    packs: mapValues(packs, ({ layer }) => layer),
    roles: core.roles,
  });
  const packages = {
    ...mapValues(packs, ({ version, layer: { manifest, profiles } }) => ({ version, manifest, profiles })),
    [CORE]: { version: core.version },
    [GATE]: { version: readPackageJson(ownDependency(GATE)).version ?? "0.0.0" },
  };
  return { team, config, packs, core, packages };
}
