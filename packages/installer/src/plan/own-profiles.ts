import { posix } from "node:path";
import {
  type Agent,
  CONFIG_FILE,
  type Host,
  type Layer,
  ownProfiles,
  parseFrontMatter,
  SquadError,
} from "@squad/core";
import type { Site } from "../disk/site";
import { profilePath } from "../packs/read-layer";

/** Settings that take effect only in a file that Squad renders. */
const RENDERED_KEYS = ["model", "tools", "strictness", "tone", "instructions"];

export function sourcePaths(site: Site, { manifest }: Layer): Set<string> {
  return new Set(ownProfiles(manifest).map((profile) => profilePath(site.own(CONFIG_FILE), profile)));
}

/** The id that a host gives the profile at this path. */
export function fileId(path: string): string {
  return posix.basename(path).replace(/(\.agent)?\.md$/i, "");
}

/** The name by which a host knows the profile at this path. */
export function callNameOf(path: string, text: string): string {
  const parsed = parseFrontMatter(text);
  return parsed.ok && typeof parsed.data.name === "string" ? parsed.data.name.trim() : fileId(path);
}

/**
 * A profile of the user's that the host already loads under the agent's name needs no copy, and is never
 * rewritten. Gives what the user should know about that, or undefined when the agent is to be rendered.
 */
export function servingInPlace(agent: Agent, host: Host, site: Site, config: Layer): string[] | undefined {
  const text = agent.source.manifest === config.file ? config.profiles[agent.source.profile] : undefined;
  const source = profilePath(site.own(CONFIG_FILE), agent.source.profile);
  const target = site.hosted(host, host.agentFile(agent.id));
  if (text === undefined || posix.dirname(source) !== posix.dirname(target)) return undefined;

  const file = site.folder.show(source);
  const move = `move it to ${site.folder.show(site.own("agents"))}/ and point "profile" there`;
  const sameName = callNameOf(source, text) === host.callName(agent);
  if (!sameName && source.toLowerCase() !== target.toLowerCase()) return undefined;
  if (!sameName || agent.role === "lead") {
    const fix = sameName ? "A lead's prompt is rendered, so" : `Give it "name: ${host.callName(agent)}", or`;
    throw new SquadError(
      "profile-in-the-way",
      `${file} is the profile of ${agent.id}, and also where it would be installed.`,
      {
        hint: `${fix} ${move}.`,
      },
    );
  }
  const entry = config.manifest.agents?.[agent.id] || {};
  const unapplied = RENDERED_KEYS.filter((key) => key in entry).map((key) => `"${key}"`);
  const uncallable = agent.extra["disable-model-invocation"] === true || agent.extra.infer === false;
  return [
    ...(unapplied.length > 0
      ? [`${file} is yours and is used as it is. For ${unapplied.join(", ")} to apply, ${move}.`]
      : []),
    ...(uncallable
      ? [`${file} forbids calls from other agents, the lead included. Delete that key, or ${move}.`]
      : []),
  ];
}
