import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HOSTS, SQUAD_DIR } from "@squad/core";
import type { Repository } from "./disk/find-repository";
import { GATE_DIR } from "./layout";
import { findMember, type Member, ROSTER_FILE, ROSTER_VERSION, type Roster } from "./roster";

/** The gate has no room for a YAML parser. */
const NAME_LINE = /^name: +(["']?)(.+?)\1(?: +#.*| *)$/m;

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
    const isRenamed = ({ id, role }: Member): boolean =>
      role === "lead" && installedNames(repository, folder, id).some((name) => names.includes(name));
    const lead = findMember(roster, names) ?? roster.members.find(isRenamed);
    if (lead?.role === "lead") return { roster, lead };
  }
  return undefined;
}

/** The `name` in each of an agent's files. The user may have edited it, and a host reports no other. */
function installedNames({ root }: Repository, squadFolder: string, id: string): string[] {
  const isOwn = squadFolder === join(root, SQUAD_DIR);
  return Object.values(HOSTS)
    .map((host) => join(isOwn ? join(root, host.projectDir) : dirname(squadFolder), host.agentFile(id)))
    .filter((path) => existsSync(path))
    .flatMap((path) => NAME_LINE.exec(readFileSync(path, "utf8"))?.[2] ?? []);
}
