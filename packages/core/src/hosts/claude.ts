import type { Host } from "./host";

const TOOLS = new Map([
  ["read", ["Read"]],
  ["search", ["Grep", "Glob"]],
  ["edit", ["Edit", "Write", "NotebookEdit"]],
  ["execute", ["Bash"]],
  ["agent", ["Agent"]],
  ["web", ["WebFetch", "WebSearch"]],
  ["todo", ["TodoWrite"]],
  ["ask_user", ["AskUserQuestion"]],
]);

/** Copilot's other names for the same tools. */
const ALIASES = new Map([
  ["view", "read"],
  ["grep", "search"],
  ["glob", "search"],
  ["create", "edit"],
  ["write", "edit"],
  ["shell", "execute"],
  ["bash", "execute"],
  ["powershell", "execute"],
  ["task", "agent"],
  ["custom-agent", "agent"],
]);

/** Copilot writes an MCP tool as `server/tool`, and Claude Code as `mcp__server__tool`. */
function toolNames(tool: string): string[] {
  const [group = "", name] = tool.split("/");
  // VS Code names one tool of a portable set in the same way, as in `search/codebase`.
  const portable = TOOLS.get(ALIASES.get(group) ?? group);
  if (portable || !name) return portable ?? [tool];
  return [name === "*" ? `mcp__${group}` : `mcp__${group}__${name}`];
}

export const claude: Host = {
  id: "claude",
  title: "Claude Code",
  projectDir: ".claude",
  userDir: { variable: "CLAUDE_CONFIG_DIR", fallback: ".claude" },
  agentFile: (id) => `agents/${id}.md`,
  hooks: { file: "settings.json", shared: true, allowsBom: true },
  callName: ({ id }) => id,
  reservedNames: [],
  frontMatter: ({ id, role, description, models, tools }) => ({
    name: id,
    // This host has no key that keeps a model from calling an agent, only the description.
    description:
      role === "lead" ? `${description} For the user to start; never call it as a subagent.` : description,
    model: models.claude,
    tools: tools && !tools.includes("*") ? [...new Set(tools.flatMap(toolNames))].join(", ") : undefined,
  }),
  replacesSystemPrompt: true,
  startCommand: (id) => `claude --agent ${id}`,
  cautions: { gate: "Start Claude Code in the repository's root: from a subfolder it will skip the gate." },
};
