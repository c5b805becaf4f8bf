import { composeTeam, type Team, type TeamSources } from "@squad/core";
import type { Lock } from "../plan/lock";
import { isOlder } from "./versions";

/**
 * The team to render each agent from, for the agents that only packs out of reach define. They keep the role
 * text that they were installed with, and still follow the config.
 */
export function keptTeams(
  sources: TeamSources,
  { packages, roles }: Pick<Lock, "packages" | "roles">,
  currentCore: string,
): Map<string, Team> {
  const coreOf = new Map<string, string>();
  for (const { manifest, core = currentCore } of [
    ...Object.values(packages),
    { ...sources.config, core: currentCore },
  ]) {
    for (const [id, entry] of Object.entries(manifest?.agents ?? {})) {
      const other = coreOf.get(id);
      if (entry !== false && entry.profile && (!other || isOlder(other, core))) coreOf.set(id, core);
    }
  }
  const older = [...new Set(coreOf.values())].filter((core) => core !== currentCore);
  const teams = new Map(
    older.map((core) => [core, composeTeam({ ...sources, roles: { ...sources.roles, ...roles[core] } })]),
  );
  return new Map(
    [...coreOf].flatMap(([id, core]) => (teams.has(core) ? [[id, teams.get(core) as Team]] : [])),
  );
}
