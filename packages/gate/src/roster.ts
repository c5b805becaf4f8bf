import type { Agent, Stage, Team } from "@squad/core";

export const ROSTER_VERSION = 1;
export const ROSTER_FILE = "team.json";

export type Member = Pick<Agent, "id" | "name" | "role">;

/** What the gate needs of a team. It is installed beside the gate, which then needs no pack. */
export interface Roster {
  version: typeof ROSTER_VERSION;
  ignore: string[];
  members: Member[];
  /** Each lead's stages, by its id. */
  stages: Record<string, Stage[]>;
}

export function rosterOf({ ignore, agents, loops }: Team): Roster {
  return {
    version: ROSTER_VERSION,
    ignore,
    members: agents.map(({ id, name, role }) => ({ id, name, role })),
    stages: Object.fromEntries(Object.entries(loops).map(([lead, { stages }]) => [lead, stages])),
  };
}

/** Hosts name an agent by id or by display name, and may offer several names for one. */
export function findMember(roster: Roster, names: string[]): Member | undefined {
  return roster.members.find(({ id, name }) => names.includes(id) || names.includes(name));
}
