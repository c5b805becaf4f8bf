import { isDeepStrictEqual } from "node:util";
import { type Agent, type AgentEntry, type Host, parseFrontMatter } from "@squad/core";

/** What the edits to one installed file come to, in the terms of a pack. */
export interface CarriedEdits {
  model?: string;
  entry: Pick<AgentEntry, "description" | "tools">;
  /** Lines that were only added. */
  added?: string;
  /** The agent's own text, with the edits made. */
  body?: string;
  /** The edits that a pack has no way to say. */
  lost: string[];
}

interface Edited {
  agent: Agent;
  host: Host;
  base: string;
  live: string;
  /** Whether a parent's releases should keep reaching this agent. */
  inherited: boolean;
}

export async function carryEdits({ agent, host, base, live, inherited }: Edited): Promise<CarriedEdits> {
  const [before, after] = [parseFrontMatter(base), parseFrontMatter(live)];
  if (!before.ok || !after.ok)
    return { entry: {}, lost: ["all of them, because its front matter is broken"] };

  const carried: CarriedEdits = { entry: {}, lost: [] };
  for (const key of Object.keys({ ...before.data, ...after.data })) {
    const value = after.data[key];
    if (isDeepStrictEqual(value, before.data[key])) continue;
    if (key === "model" && typeof value === "string") carried.model = value;
    else if (key === "description" && typeof value === "string") carried.entry.description = value.trim();
    // Packs name tools as Copilot does.
    else if (key === "tools" && host.id === "copilot" && Array.isArray(value))
      carried.entry.tools = value.map(String);
    else carried.lost.push(`the key "${key}"`);
  }

  const [rendered, yours] = [before.body.trim(), after.body.trim()];
  if (rendered === yours) return carried;
  const { addedLines, mergeText } = await import("../text/merge-text");
  const added = addedLines(rendered, yours)?.join("\n").trim();
  if (added !== undefined && inherited) return { ...carried, added };
  // Merging towards the agent's own text takes out the sections that rendering adds, such as the loop.
  const { text, clean } = mergeText(yours, rendered, agent.body);
  if (clean) return { ...carried, body: text };
  if (added !== undefined) return { ...carried, added };
  return {
    ...carried,
    lost: [...carried.lost, "a change to a section that Squad renders, such as the loop"],
  };
}
