import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SquadError } from "@squad/core";
import type { Texts } from "../plan/lock";
import { plainText } from "../text/same-content";
import type { Pack } from "./load-packs";
import { findPackage, readPackageJson } from "./package-folders";
import { isInRange, isOlder } from "./versions";

export const CORE = "@squad/core";

export interface Core {
  version: string;
  roles: Texts;
  schema: Buffer;
}

/** A package that the installer itself depends on. */
export function ownDependency(name: string): string {
  return findPackage(name, __dirname) ?? dirname(require.resolve(`${name}/package.json`));
}

/** Takes the shared role text from the newest core in reach, so that it does not matter whose bin is running. */
export function loadCore(packs: Map<string, Pack>): Core {
  const reached = [...packs.values()].flatMap(({ folder }) => (folder && findPackage(CORE, folder)) || []);
  const { folder, version } = [...new Set([...reached, ownDependency(CORE)])]
    .map((folder) => ({ folder, version: readPackageJson(folder).version ?? "0.0.0" }))
    .reduce((newest, core) => (isOlder(newest.version, core.version) ? core : newest));

  for (const [name, { coreRange }] of packs) {
    if (!coreRange || isInRange(version, coreRange)) continue;
    throw new SquadError(
      "incompatible-core",
      `${name} needs ${CORE} ${coreRange}, and this team has ${version}.`,
      {
        hint: `Upgrade your packs to releases that share a ${CORE}.`,
      },
    );
  }
  const read = (...path: string[]): Buffer => readFileSync(join(folder, ...path));
  const roles = readdirSync(join(folder, "roles")).map((name) => [name, plainText(read("roles", name))]);
  return { version, roles: Object.fromEntries(roles), schema: read("schema.json") };
}
