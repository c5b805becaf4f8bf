import { composeAgents } from "./compose-agents";
import { composeLoops } from "./compose-loops";
import { LOCK_FILE_GLOBS } from "./lock-file-globs";
import type { Layer } from "./manifest";
import { normalizeText } from "./markdown";
import { orderLayers } from "./order-layers";
import { type Problem, SquadError } from "./squad-error";
import type { Team } from "./team";

export interface TeamSources {
  config: Layer;
  /** Every pack that the config extends, directly or not, by package name. */
  packs: Record<string, Layer>;
  /** The files of @squad/core's roles folder, by name. */
  roles: Record<string, string>;
}

/** Applies the packs and then the config, each over what it extends. Reports every problem at once. */
export function composeTeam({ config, packs, roles }: TeamSources): Team {
  const layers = orderLayers(config, packs);
  const manifests = layers.map(({ manifest }) => manifest);
  const hosts = [...new Set(manifests.findLast((m) => m.hosts)?.hosts ?? (["copilot"] as const))];
  const problems: Problem[] = [];
  const composed = composeAgents(layers, { roles, hosts, problems });
  const team: Team = {
    hosts,
    gate: manifests.findLast(({ gate }) => gate !== undefined)?.gate ?? true,
    ignore: [...LOCK_FILE_GLOBS, ...manifests.flatMap(({ ignore }) => ignore ?? [])],
    agents: composed.agents,
    loops: composeLoops(layers, composed, problems),
    roles: Object.fromEntries(
      Object.entries(roles).map(([name, text]) => [name, normalizeText(text).trim()]),
    ),
  };
  // A broken agent leaves holes in the team, which are not worth reporting as well.
  if (problems.length === 0)
    problems.push(...clashes(team).map((message) => ({ file: config.file, message })));
  if (problems.length > 0) throw new SquadError("invalid-team", "The team cannot be built.", { problems });
  return team;
}

function clashes({ agents, loops }: Team): string[] {
  const names = repeated(agents.map(({ name }) => name.toLowerCase())).map(
    (name) => `two agents are named "${name}", and hosts call agents by name. Give one another "name".`,
  );
  const stages = Object.entries(loops).flatMap(([lead, loop]) => [
    ...(loop.stages.length > 0 ? [] : [`the lead ${lead} has no stage. Add one under "stages".`]),
    ...repeated(["implementation", ...loop.stages.map(({ report }) => report)]).map(
      (report) => `${lead} would file two reports as ${report}_N.md. Give the stage another "report".`,
    ),
  ]);
  const leadless =
    Object.keys(loops).length > 0
      ? []
      : ['the team has no lead. Put a pack that has one in "extends", and leave its lead in.'];
  return [...names, ...stages, ...leadless];
}

function repeated(values: string[]): string[] {
  const seen = new Set<string>();
  return values.filter((value) => seen.size === seen.add(value).size);
}
