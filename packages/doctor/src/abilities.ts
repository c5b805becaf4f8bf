import { type Profile, toolsOf } from "./profile";
import { list, mapping, text, texts } from "./values";

export interface Reference {
  key: "agents" | "handoffs" | "tools";
  name: string;
}

/** The agents that a profile names. On Claude Code that is done in `tools`, as `Agent(owl, cat)`. */
export function referencesOf(profile: Profile): Reference[] {
  const { data, loader } = profile;
  const under = (key: Reference["key"], names: string[]): Reference[] =>
    [...new Set(names)].filter((name) => name && name !== "*").map((name) => ({ key, name }));
  if (loader.host.id === "claude") {
    const lists = (toolsOf(profile) ?? []).flatMap(
      (tool) => /^(?:Agent|Task)\((.*)\)$/.exec(tool)?.[1] ?? [],
    );
    return under(
      "tools",
      lists.flatMap((names) => names.split(",").map((name) => name.trim())),
    );
  }
  return [
    ...under("agents", texts(list(data.agents))),
    ...under(
      "handoffs",
      list(data.handoffs).map((handoff) => text(mapping(handoff).agent)),
    ),
  ];
}

/** The entry of `tools` that grants one of a kind of tool, or `*` where the profile has every tool. */
export function grantOf(profile: Profile, kind: "editTools" | "agentTools"): string | undefined {
  const { loader } = profile;
  const denied = loader.host.id === "claude" ? (toolsOf(profile, "disallowedTools") ?? []) : [];
  const tools = toolsOf(profile) ?? ["*"];
  const needed = kind === "editTools" ? ["Edit", "Write"] : ["Agent"];
  if (tools.includes("*")) return needed.every((tool) => denied.includes(tool)) ? undefined : "*";
  return tools.find((tool) => loader[kind].test(tool) && !denied.includes(tool));
}

/** The key that keeps other agents from calling this one. */
export function hidingKey({ data, loader }: Profile): string | undefined {
  if (loader.host.id !== "copilot") return undefined;
  if ("disable-model-invocation" in data)
    return data["disable-model-invocation"] ? "disable-model-invocation" : undefined;
  return data.infer === false ? "infer" : undefined;
}
