import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type AgentEntry, parseFrontMatter, SquadError, type StageEntry, type Team } from "@squad/core";
import { agentFolder, type Site } from "../disk/site";
import { fileId } from "../plan/own-profiles";
import type { Request, State } from "../plan/read-state";
import { type SpecialistRole, scaffoldProfile } from "./scaffold-profile";

export interface Specialist {
  id: string;
  role: SpecialistRole;
  paths: string[];
  description?: string;
  /** An existing profile, by its path in the site. */
  profile?: string;
}

/** The config entries, and the profile if there is none yet, that make a specialist part of the team. */
export function specialistRequest(
  site: Site,
  state: State,
  specialist: Specialist,
): Request & { profile: string } {
  const { id, role, paths, description } = specialist;
  const profile = specialist.profile ?? existingProfile(site, state, id) ?? site.own(`agents/${id}.md`);
  if (profile in state.desired.files && profile in state.lock.files) {
    throw new SquadError("usage", `${site.folder.show(profile)} is a file that Squad installed.`, {
      hint: "Copy it, give the copy another `name`, and pass that.",
    });
  }
  const text = site.folder.text(profile);
  const scope = paths.length > 0 ? { paths } : {};
  const parsed = parseFrontMatter(text ?? "");
  // A host knows a profile with no `name` by its file's name.
  const unnamed = parsed.ok && parsed.data.name === undefined && fileId(profile) !== id;
  const agent: AgentEntry = {
    role,
    profile: posix.relative(`/${site.own("")}`, `/${profile}`),
    ...(unnamed && isInAgentFolder(site, state.team, profile) && { name: fileId(profile) }),
    ...(text !== undefined && description && { description }),
    ...(role !== "reviewer" && scope),
  };

  const { agents = {}, stages = {} } = state.config.manifest;
  const { paths: stagePaths } = stages[id] || {};
  const samePaths = role !== "reviewer" || isDeepStrictEqual(stagePaths, scope.paths);
  // The same command again, perhaps after a kill, has only the sync left to do.
  if (isDeepStrictEqual(agents[id], agent) && samePaths) return { profile };
  if (Object.hasOwn(agents, id) || state.team.agents.some((other) => other.id === id)) {
    throw new SquadError("agent-exists", `The name ${id} is taken in this team.`, {
      hint: `Choose another, or change "agents.${id}" in ${state.config.file}.`,
    });
  }
  const stage: StageEntry = { ...scope, ...placement(state.team) };
  return {
    profile,
    files: text === undefined ? { [profile]: scaffoldProfile(id, role, paths, description) } : {},
    entries: [[["agents", id], agent], ...(role === "reviewer" ? [[["stages", id], stage] as const] : [])],
  };
}

function isInAgentFolder(site: Site, team: Team, path: string): boolean {
  return team.hosts.some((host) => agentFolder(site, host) === posix.dirname(path));
}

/** A profile of that name, which the user wrote where a host looks for agents. */
function existingProfile(site: Site, { team, lock, desired }: State, id: string): string | undefined {
  return team.hosts
    .map((host) => agentFolder(site, host))
    .flatMap((dir) => site.folder.list(dir).map((name) => `${dir}/${name}`))
    .filter((path) => path.endsWith(".md") && !(path in lock.files || path in desired.files))
    .find((path) => fileId(path).toLowerCase() === id);
}

/** Comments are best reviewed last, once no other reviewer will ask for a change to the code. */
function placement({ loops }: Team): Pick<StageEntry, "after"> {
  const stages = Object.values(loops).find((loop) => loop.stages.at(-1)?.brief === "comments")?.stages;
  const after = stages?.findLast(({ brief }) => brief !== "comments")?.reviewer;
  return after ? { after } : {};
}
