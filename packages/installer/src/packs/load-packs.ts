import { type Layer, MANIFEST_FILE, type Problem, SquadError } from "@squad/core";
import { openFolder } from "../disk/folder";
import type { Lock } from "../plan/lock";
import type { OfferedPacks } from "./offered-packs";
import { findPackage, isPack, readPackageJson } from "./package-folders";
import { readLayer } from "./read-layer";

export interface Pack {
  version: string;
  layer: Layer;
  /** Absent when the pack is out of reach, and comes from the lock. */
  folder?: string;
  /** The versions of @squad/core that it works with. */
  coreRange?: string;
}

/** Reads the named packs and all that they extend. None of their code runs. */
export function loadPacks(
  names: string[],
  { project, running }: OfferedPacks,
  locked: Lock["packages"],
  problems: Problem[],
): Map<string, Pack> {
  const packs = new Map<string, Pack>();
  const offered = [...project.values(), ...running.values()];
  const queue: { name: string; child?: string }[] = names.map((name) => ({ name }));
  for (const { name, child } of queue) {
    if (packs.has(name)) continue;
    const folder =
      project.get(name) ??
      (child && findPackage(name, child)) ??
      running.get(name) ??
      offered.map((from) => findPackage(name, from)).find(Boolean);
    const pack = folder ? readPack(name, folder, problems) : lockedPack(name, locked, problems);
    if (!pack) continue;
    packs.set(name, pack);
    queue.push(...(pack.layer.manifest.extends ?? []).map((parent) => ({ name: parent, child: folder })));
  }
  return packs;
}

function readPack(name: string, folder: string, problems: Problem[]): Pack {
  if (!isPack(folder)) {
    throw new SquadError("not-a-pack", `${name} is not a pack: ${folder} has no ${MANIFEST_FILE}.`, {
      hint: `Remove it from "extends", or have its author list ${MANIFEST_FILE} under "files".`,
    });
  }
  const { version = "0.0.0", dependencies, peerDependencies } = readPackageJson(folder);
  const { text } = openFolder(folder, { title: "the pack", show: (path) => path });
  return {
    version: String(version),
    layer: readLayer(MANIFEST_FILE, `${name}/${MANIFEST_FILE}`, text, problems),
    folder,
    coreRange: { ...dependencies, ...peerDependencies }["@squad/core"],
  };
}

function lockedPack(name: string, locked: Lock["packages"], problems: Problem[]): Pack | undefined {
  const { version, manifest, profiles = {} } = locked[name] ?? {};
  if (!version || !manifest) return undefined;
  const read = (path: string): string | undefined =>
    path === MANIFEST_FILE ? JSON.stringify(manifest) : undefined;
  return {
    version,
    layer: { ...readLayer(MANIFEST_FILE, `${name}/${MANIFEST_FILE}`, read, problems), profiles },
  };
}
