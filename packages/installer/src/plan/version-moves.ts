import { SquadError } from "@squad/core";
import { commandFor } from "../cli/choose-sites";
import type { Context } from "../cli/context";
import type { Site } from "../disk/site";
import { isOlder } from "../packs/versions";
import type { Lock } from "./lock";
import type { State } from "./read-state";

type Packages = Lock["packages"];

/** One line for each pack that came or went, and for each package whose version moved. */
export function versionMoves(before: Packages, after: Packages): string[] {
  return Object.keys({ ...after, ...before }).flatMap((name) => {
    const [from, to] = [before[name], after[name]];
    if (from && to) return from.version === to.version ? [] : [`${name} ${from.version} -> ${to.version}`];
    if (!(from ?? to)?.manifest) return [];
    return [to ? `${name} ${to.version} (added)` : `${name} ${from?.version} (dropped)`];
  });
}

export function refuseDowngrades(site: Site, context: Context, { lock, packages: after }: State): void {
  const before = lock.packages;
  const older = Object.entries(after).flatMap(([name, { version }]) => {
    const locked = before[name]?.version;
    return locked && isOlder(version, locked)
      ? [`${name} is ${version} here, but the lock has ${locked}.`]
      : [];
  });
  if (older.length === 0) return;
  throw new SquadError("downgrade", older.join(" "), {
    hint: `Install the newer release. To go back on purpose: ${commandFor(site, context, "sync --allow-downgrade")}`,
    exitCode: 1,
  });
}
