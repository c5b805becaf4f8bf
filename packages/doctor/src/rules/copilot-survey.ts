import { grantsOf } from "../abilities";
import { quoteAll, type Rule } from "../finding";
import { locate } from "../profile";
import type { Survey } from "../survey";
import { list, texts } from "../values";
import { missesAgentsMd } from "./instructions";

export const copilotSurveyRules: Rule<Survey>[] = [
  {
    name: "missing-agent-tool",
    severity: "warning",
    check: ({ ownProfiles }) =>
      ownProfiles
        .filter((profile) => list(profile.data.agents).length > 0 && grantsOf(profile, "agent").length === 0)
        .map((profile) => ({
          ...locate(profile, "tools"),
          message: 'The profile lists "agents", but has no tool with which to call them.',
          fix: 'Add "agent" to its tools.',
        })),
  },
  {
    name: "subagent-without-instructions",
    severity: "warning",
    check(survey) {
      const called = new Set(survey.ownProfiles.flatMap(({ data }) => texts(data.agents)));
      const subagents = missesAgentsMd(survey).filter(
        ({ data, name }) =>
          (data["user-invocable"] === false || called.has(name)) && !("include-custom-instructions" in data),
      );
      const [first] = subagents;
      return (
        first && {
          ...locate(first, "user-invocable"),
          message: `When called by another agent, ${quoteAll(subagents.map(({ name }) => name))} will not see AGENTS.md.`,
          fix: "Add include-custom-instructions: true to each profile, or false where that is what you want.",
        }
      );
    },
  },
  {
    name: "untrusted-folder",
    severity: "warning",
    check({ hooksSkipped, repositoryHooks, gates, place }) {
      // Nobody answers the question in CI, and its answer would not be that of any developer's machine.
      if (!hooksSkipped || !repositoryHooks || place.env.CI || place.env.GITHUB_ACTIONS) return;
      return {
        file: gates.find(({ install }) => install.scope === "repository")?.hookFile ?? repositoryHooks,
        surfaces: ["copilot-cli"],
        message: "Copilot does not trust this folder yet, and until then skips its hooks without a word.",
        fix: "Start copilot here and let it remember the folder. With -p, pass --trust-folder.",
      };
    },
  },
];
