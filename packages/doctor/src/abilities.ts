import { type Profile, toolsOf } from "./profile";

/** The agents that a profile names under one key. */
export interface References {
  key: "agents" | "handoffs" | "tools";
  names: string[];
  /** Whether these are the only agents that the profile may call. */
  limitsCalls: boolean;
  /** Where the key is read, if not on every surface. */
  surfaces?: Profile["surfaces"];
}

/** The entries of `tools` that grant one kind of tool, or `*` where the profile has every tool. */
export function grantsOf(profile: Profile, kind: "edit" | "agent"): string[] {
  const {
    denyKey,
    [kind]: { pattern, builtIn },
  } = profile.loader.tools;
  const denied = (denyKey && toolsOf(profile, denyKey)) || [];
  const tools = toolsOf(profile) ?? ["*"];
  if (tools.includes("*")) return builtIn.every((tool) => denied.includes(tool)) ? [] : ["*"];
  return tools.filter((tool) => pattern.test(tool) && !denied.includes(tool));
}
