import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SQUAD_DIR } from "@squad/core";
import type { Repository } from "./disk/find-repository";
import { GATE_DIR } from "./layout";
import { findMember, type Member, ROSTER_FILE, ROSTER_VERSION, type Roster } from "./roster";

export interface Leadership {
  roster: Roster;
  lead: Member;
}

/** The repository's Squad folder comes first, so that a user-level gate enforces the team's own loop. */
export function squadFolders({ root }: Repository, gateFolder: string): string[] {
  return [...new Set([join(root, SQUAD_DIR), join(gateFolder, "..")])];
}

/** The team that one of these names leads. */
export function findLeadership(
  repository: Repository,
  gateFolder: string,
  names: string[],
): Leadership | undefined {
  if (names.length === 0) return undefined;
  for (const folder of squadFolders(repository, gateFolder)) {
    const path = join(folder, GATE_DIR, ROSTER_FILE);
    if (!existsSync(path) && join(folder, GATE_DIR) !== gateFolder) continue;
    const roster: Roster = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (roster.version !== ROSTER_VERSION) throw new Error(`${path} is from another release of Squad.`);
    const lead = findMember(roster, names);
    if (lead?.role === "lead") return { roster, lead };
  }
  return undefined;
}
