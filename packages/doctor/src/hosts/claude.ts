import { HOSTS } from "@squad/core";
import { quote } from "../finding";
import { claudeLoadRules } from "../rules/claude-loading";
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
  loadRules: claudeLoadRules,
  hooksAllowBom: true,
  spellKey: speller(KEYS.split(/\s+/)),
  spellTool: speller(TOOLS.split(/\s+/)),
  editTools: /^(Write|(Multi|Notebook)?Edit)(\(|$)/,
  agentTools: /^(Agent|Task)(\(|$)/,
  builtInAgents: ["claude", "explore", "plan", "general-purpose", "statusline-setup", "claude-code-guide"],
  modelFault: (model) =>
    /\s|^(gpt|gemini|grok|o\d)/i.test(model)
      ? {
          message: `Claude Code sends ${quote(model)} as it is, and no Claude model has that ID.`,
          fix: "Write sonnet, opus, haiku, inherit, or a full ID that starts with claude-.",
        }
      : undefined,
};
