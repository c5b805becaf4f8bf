import { join } from "node:path";
import type { Rule } from "../finding";
import type { Profile } from "../profile";
import type { Survey } from "../survey";

/** The repository's profiles that see its AGENTS.md only if the host hands it over. */
export function missesAgentsMd({ agentsMd, ownProfiles }: Survey): Profile[] {
  if (agentsMd === undefined) return [];
  return ownProfiles.filter(
    ({ source, body }) => source.origin === "repository" && !body.includes("AGENTS.md"),
  );
}

export const instructionRules: Rule<Survey>[] = [
  {
    name: "missing-agents-md",
    severity: "warning",
    check({ agentsMd, instructionFiles, installs, loaded, place, agentsMdCommand }) {
      // The host's own file serves as well, except for Squad's reviewers, who are sent to AGENTS.md.
      const isNeeded = instructionFiles.length === 0 || installs.some(({ scope }) => scope === "repository");
      const hasAgents = loaded.some(({ profile }) => profile.source.origin === "repository");
      if (agentsMd !== undefined || !isNeeded || !hasAgents) return;
      return {
        file: join(place.root, "AGENTS.md"),
        message: "There is no AGENTS.md to tell the agents how this project is built and tested.",
        fix: agentsMdCommand ? `Write one, or draft it with: ${agentsMdCommand}` : "Write one.",
      };
    },
  },
];
