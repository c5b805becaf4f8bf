import { resolve, sep } from "node:path";
import { formatJson, HOSTS, type Host, renderAgent, SquadError, type Team } from "@squad/core";
import { GATE_SCRIPT, gateFiles, type HookSettings, hookSettings } from "@squad/gate";
import { agentFolder, type Site } from "../disk/site";
import type { LoadedTeam } from "../packs/load-team";
import type { Texts } from "./lock";
import { servingInPlace, sourcePaths } from "./own-profiles";

export const SCHEMA_FILE = "config.schema.json";

/** What a site should hold, by path. */
export interface Desired {
  /** Files that the user may edit. */
  files: Texts;
  /** The name by which its host knows each agent among them. */
  callNames: Texts;
  generated: Record<string, Buffer>;
  /** The hooks that belong in each file that is shared with the user. */
  settings: Record<string, HookSettings["hooks"]>;
  /** The host that reads each file with hooks, whether that is shared or Squad's own. */
  hookFiles: Record<string, Host>;
  /** The user's own profiles, which are only ever read. */
  sources: Set<string>;
  notes: string[];
}

export function desiredFiles(site: Site, { team, config, core, kept }: LoadedTeam): Desired {
  const bundle = { [SCHEMA_FILE]: core.schema, ...(team.gate && gateFiles(team)) };
  const desired: Desired = {
    files: {},
    callNames: {},
    generated: Object.fromEntries(Object.entries(bundle).map(([path, content]) => [site.own(path), content])),
    settings: {},
    hookFiles: {},
    sources: sourcePaths(site, config),
    notes: [],
  };
  refuseSharedFolder(site, team);
  for (const host of team.hosts.map((id) => HOSTS[id])) {
    for (const agent of team.agents) {
      const notes = servingInPlace(agent, host, site, config);
      if (notes) {
        desired.notes.push(...notes);
      } else {
        const path = site.hosted(host, host.agentFile(agent.id));
        const source = kept.get(agent.id) ?? team;
        const asInstalled = source === team ? agent : source.agents.find(({ id }) => id === agent.id);
        desired.files[path] = renderAgent(asInstalled ?? agent, source, host);
        desired.callNames[path] = host.callName(agent);
      }
    }
    if (!team.gate) continue;
    const script = site.userHost && resolve(site.root, site.own(GATE_SCRIPT)).replaceAll(sep, "/");
    const settings = hookSettings(host.id, script);
    const path = site.hosted(host, host.hooks.file);
    desired.hookFiles[path] = host;
    if (host.hooks.shared) desired.settings[path] = settings.hooks;
    else desired.files[path] = formatJson(settings);
  }
  return desired;
}

/** Through a link, each host would load the other's files as a second copy of every agent. */
function refuseSharedFolder(site: Site, { hosts }: Team): void {
  const folders = hosts.map((id) => agentFolder(site, id));
  if (new Set(folders.map(site.folder.locate)).size === folders.length) return;
  throw new SquadError("shared-folder", `${folders.map(site.folder.show).join(" and ")} are one folder.`, {
    hint: "Each host needs its own form of an agent. Replace the link with a real folder.",
  });
}
