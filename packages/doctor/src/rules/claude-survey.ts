import { join } from "node:path";
import type { Rule } from "../finding";
import type { Survey } from "../survey";
import { missesAgentsMd } from "./instructions";

export const claudeSurveyRules: Rule<Survey>[] = [
  {
    name: "subagent-without-instructions",
    severity: "warning",
    check(survey) {
      const { instructionFiles, agentsMd } = survey;
      const [first] = instructionFiles;
      const isIncluded = instructionFiles.some(
        ({ text }) => /(^|\s)@(\.\.?\/)?AGENTS\.md/.test(text) || text === agentsMd,
      );
      if (!first || isIncluded || missesAgentsMd(survey).length === 0) return;
      return {
        file: first.path,
        message: "Claude Code reads this file instead of AGENTS.md, so its agents do not see AGENTS.md.",
        fix: `Add a line that says @${first.path.endsWith(join(".claude", "CLAUDE.md")) ? "../" : ""}AGENTS.md to it.`,
      };
    },
  },
  {
    name: "hooks-in-parent",
    severity: "warning",
    check: ({ hooksSkipped, repositoryHooks }) =>
      hooksSkipped &&
      repositoryHooks !== undefined && {
        file: repositoryHooks,
        message: "Started in this subfolder, Claude Code loads the repository's agents but not these hooks.",
        fix: "Start it in the repository's root.",
      },
  },
];
