import { HOSTS } from "@squad/core";
import { quote } from "../finding";
import { toolsOf } from "../profile";
import { claudeLoadRules } from "../rules/claude-loading";
import { claudeProfileRules } from "../rules/claude-profile";
import { claudeSurveyRules } from "../rules/claude-survey";
import { speller } from "../speller";
import { parseClaudeFrontMatter } from "./claude-front-matter";
import { readClaudeSetUp } from "./claude-set-up";
import type { Loader } from "./loader";

const KEYS = `name description tools disallowedTools model permissionMode maxTurns skills mcpServers hooks memory
  background effort isolation color initialPrompt`;

const TOOLS = `Read Write Edit MultiEdit Bash BashOutput PowerShell Grep Glob LS LSP Agent Task Skill Monitor WebFetch
  WebSearch NotebookEdit NotebookRead TodoRead TodoWrite AskUserQuestion SendMessage ToolSearch TaskCreate TaskGet
  TaskList TaskOutput TaskStop TaskUpdate EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree`;

export const claude: Loader = {
  host: HOSTS.claude,
  surfaces: ["claude-code"],
  readSetUp: readClaudeSetUp,
  enters: (name) => name !== "node_modules" && name !== ".git",
  parse: parseClaudeFrontMatter,
  identify(relativePath, declared, plugin) {
    const steps = relativePath.slice(0, -".md".length).split("/");
    const name = plugin ? [plugin, ...steps.slice(0, -1), declared || steps.at(-1)].join(":") : declared;
    return { id: name, name };
  },
  picksBeforeReading: false,
  rules: { load: claudeLoadRules, profile: claudeProfileRules, survey: claudeSurveyRules },
  instructionFiles: ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"],
  shapes: {},
  spellKey: speller(KEYS.split(/\s+/)),
  tools: {
    spell: speller(TOOLS.split(/\s+/)),
    edit: { pattern: /^(Write|(Multi|Notebook)?Edit)(\(|$)/, builtIn: ["Edit", "Write"] },
    agent: { pattern: /^(Agent|Task)(\(|$)/, builtIn: ["Agent"] },
    denyKey: "disallowedTools",
  },
  references(profile) {
    const names = (toolsOf(profile) ?? [])
      .flatMap((tool) => /^(?:Agent|Task)\((.*)\)$/.exec(tool)?.[1]?.split(",") ?? [])
      .map((name) => name.trim())
      .filter((name) => name && name !== "*");
    return [{ key: "tools", names, limitsCalls: names.length > 0 }];
  },
  builtInAgents: ["claude", "explore", "plan", "general-purpose", "statusline-setup", "claude-code-guide"],
  modelFault: (model) =>
    /\s|^(gpt|gemini|grok|o\d)/i.test(model)
      ? {
          message: `Claude Code sends ${quote(model)} as it is, and no Claude model has that ID.`,
          fix: "Write sonnet, opus, haiku, inherit, or a full ID that starts with claude-.",
        }
      : undefined,
};
