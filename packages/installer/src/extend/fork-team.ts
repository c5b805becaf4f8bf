import {
  type Agent,
  type AgentEntry,
  HOSTS,
  MANIFEST_VERSION,
  type Manifest,
  parseFrontMatter,
  writeFrontMatter,
} from "@squad/core";
import type { Site } from "../disk/site";
import type { Texts } from "../plan/lock";
import type { State } from "../plan/read-state";
import { plainText, sameContent } from "../text/same-content";
import { carryEdits } from "./carry-edits";

export interface ForkedTeam {
  manifest: Manifest;
  /** By their path in the pack. */
  profiles: Texts;
  notes: string[];
}

/** The config as a pack's manifest, with its own profiles and with the edits made to installed files. */
export async function forkTeam(site: Site, state: State): Promise<ForkedTeam> {
  // Which hosts to install for is each repository's choice.
  const {
    $schema: _schema,
    hosts: _hosts,
    version: _version,
    ...manifest
  } = structuredClone(state.config.manifest);
  const forked: ForkedTeam = {
    manifest: { version: MANIFEST_VERSION, ...manifest },
    profiles: {},
    notes: [],
  };
  const agents = manifest.agents ?? {};
  for (const agent of state.team.agents) {
    const entry = (Object.hasOwn(agents, agent.id) && agents[agent.id]) || {};
    // A lone model is for the first host, which may be another one where the fork is installed.
    if (typeof entry.model === "string") entry.model = { [state.team.hosts[0] as string]: entry.model };
    const own = entry.profile && state.config.profiles[entry.profile];
    const body = await applyEdits(site, state, agent, entry, forked.notes);
    const text = body ? withBody(agent, own, body) : own;
    if (text) {
      entry.profile = `agents/${agent.id}.md`;
      forked.profiles[entry.profile] = text;
    }
    if (Object.keys(entry).length > 0) agents[agent.id] = entry;
  }
  if (Object.keys(agents).length > 0) forked.manifest.agents = agents;
  return forked;
}

/** Adds the edits to `entry`, and gives the agent's new text if they rewrite it. */
async function applyEdits(
  site: Site,
  { team, lock, config, desired }: State,
  agent: Agent,
  entry: AgentEntry,
  notes: string[],
): Promise<string | undefined> {
  const inherited = !(entry.profile && entry.profile in config.profiles);
  const instructions = new Set<string>();
  let newBody: string | undefined;
  for (const host of team.hosts.map((id) => HOSTS[id])) {
    const path = site.hosted(host, host.agentFile(agent.id));
    const base = lock.files[path] ?? desired.files[path];
    const live = base && site.folder.text(path);
    if (!live || sameContent(path, live, base)) continue;

    const edits = await carryEdits({ agent, host, base, live: plainText(live), inherited });
    Object.assign(entry, edits.entry);
    if (edits.model) entry.model = { ...(entry.model as object), [host.id]: edits.model };
    if (edits.added) instructions.add(edits.added);
    newBody ??= edits.body;
    if (edits.body && edits.body !== newBody)
      edits.lost.push("the text, which differs from the other host's");

    const file = site.folder.show(path);
    if (edits.lost.length > 0)
      notes.push(`The fork leaves out some of your edits to ${file}: ${edits.lost.join("; ")}.`);
    else if (!edits.body || !inherited) notes.push(`Your edits to ${file} are in the fork.`);
    if (edits.body && edits.body === newBody && inherited) {
      notes.push(
        `You rewrote lines of ${file}, so the fork has its own copy, which the parent's releases will not change.`,
      );
    }
  }
  if (instructions.size > 0) entry.instructions = [entry.instructions ?? [], ...instructions].flat();
  return newBody;
}

function withBody(
  { name, description, models, tools, extra }: Agent,
  own: string | undefined,
  body: string,
): string {
  const parsed = parseFrontMatter(own ?? "");
  if (parsed.ok) return `---\n${parsed.header}---\n\n${body}`;
  const data = { name, description, model: models.copilot, tools, ...extra };
  return writeFrontMatter("This copy takes the place of the parent's profile.", data, body);
}
