import { powershellWord, shellWord } from "@squad/core";
import type { Dialect, EventDetail, Payload, Tool } from "./dialect";
import { allToolsBut, GATE_DID_NOT_START, names, record, text } from "./payload";

const READ_ONLY_TOOLS = [
  ...["view", "grep", "rg", "glob", "web_fetch", "web_search", "fetch_copilot_cli_documentation"],
  ...["list_bash", "list_powershell", "read_bash", "read_powershell", "list_agents", "tool_search_tool"],
  ...["ask_user", "report_intent", "update_todo", "skill", "sql", "session_store_sql"],
  "github-mcp-server-.*",
];
const EDIT_TOOLS = ["create", "edit", "apply_patch", "str_replace_editor"];

/** Each event, with the tools that it need not fire for. */
const EVENTS: Record<string, string[] | undefined> = {
  userPromptSubmitted: undefined,
  preToolUse: [...READ_ONLY_TOOLS, "read_agent"],
  postToolUse: [...READ_ONLY_TOOLS, ...EDIT_TOOLS],
  postToolUseFailure: [...READ_ONLY_TOOLS, ...EDIT_TOOLS],
  subagentStart: undefined,
  subagentStop: undefined,
  agentStop: undefined,
  sessionEnd: undefined,
};

/** The host also sends its own words as prompts: a background agent's end, and autopilot's nudge. */
const HOST_PROMPT = /^\s*(<system_notification>|You have not yet marked the task as complete)/;

/** VS Code registers each agent a second time under such a name, and without the repository's instructions. */
export const isHashed = (name: string): boolean => name.startsWith("vscode-agent-");

export const copilot: Dialect = {
  host: "copilot",
  briefAt: "start",
  maxBlocks: 8,
  isAlias: isHashed,
  suppliesRules: (_root, agentNames) => !agentNames.some(isHashed),
  facts: async (inquiry) => (await import("./copilot-transcript")).readTranscript(inquiry),

  settings(script) {
    const hooks = Object.entries(EVENTS).map(([event, skipped]) => {
      // A command that fails denies the tool call, so each must succeed even with no Node and no gate.
      const warning = JSON.stringify({ type: "progress", message: GATE_DID_NOT_START });
      const warns = event === "agentStop";
      const bash = `node ${shellWord(script)} copilot ${event} || ${warns ? `echo ${shellWord(warning)}` : "true"}`;
      const start = `node ${powershellWord(script)} copilot ${event}; if ($LASTEXITCODE) { throw }`;
      const powershell = `try { ${start} } catch { ${warns ? powershellWord(warning) : ""} }; exit 0`;
      const matcher = skipped && allToolsBut(skipped);
      return [event, [{ type: "command", matcher, bash, powershell, timeoutSec: 90 }]];
    });
    return { version: 1, hooks: Object.fromEntries(hooks) };
  },

  parse(payload, eventName) {
    // VS Code's Local engine names the event in the payload. There the written loop applies.
    if (payload.hook_event_name || !text(payload.sessionId)) return undefined;
    const id = text(payload.agentId);
    const detail = detailOf(payload, eventName, id !== "");
    if (!detail) return undefined;
    const agentNames = names(payload.agentType, payload.agentName, payload.agentDisplayName);
    return {
      ...detail,
      parent: text(payload.parentAgentId) || text(payload.sessionId),
      cwd: text(payload.cwd),
      key: [eventName, payload.timestamp, id, "tool" in detail ? detail.tool.id : ""].map(String).join(" "),
      agent: id ? { id, names: agentNames } : undefined,
    };
  },

  format({ refuse, context, message, foreground }, payload, eventName) {
    const args = record(payload.toolArgs);
    const refusal =
      eventName === "preToolUse"
        ? { permissionDecision: "deny", permissionDecisionReason: refuse }
        : { decision: "block", reason: refuse };
    return [
      message && { type: "progress", message },
      refuse && refusal,
      context && { additionalContext: context },
      foreground && args.mode === "background" && { modifiedArgs: { ...args, mode: "sync" } },
    ].filter((line) => typeof line === "object");
  },
};

function detailOf(payload: Payload, eventName: string, inSubagent: boolean): EventDetail | undefined {
  const tool = toolOf(payload);
  const prompt = text(payload.prompt);
  switch (eventName) {
    case "userPromptSubmitted":
      if (inSubagent) return undefined;
      return HOST_PROMPT.test(prompt) ? { type: "notice" } : { type: "prompt", text: prompt };
    case "preToolUse":
      return tool && { type: "before-tool", tool };
    case "postToolUse":
    case "postToolUseFailure":
      return tool && { type: "after-tool", tool, error: text(payload.error) || undefined };
    case "subagentStart":
      return inSubagent ? { type: "agent-start" } : undefined;
    case "subagentStop":
      return inSubagent ? { type: "agent-stop", answer: text(payload.response) } : undefined;
    case "agentStop":
      return inSubagent ? undefined : { type: "stop" };
    case "sessionEnd":
      return inSubagent ? undefined : { type: "chat-end" };
  }
  return undefined;
}

function toolOf({ toolName, toolArgs, toolCallId }: Payload): Tool | undefined {
  const name = text(toolName);
  const args = record(toolArgs);
  const reads = name === "str_replace_editor" && args.command === "view";
  if (!name || reads || !new RegExp(allToolsBut(READ_ONLY_TOOLS)).test(name)) return undefined;

  // The CLI gives a call no id. Its mode is left out, because the gate may change that in between.
  const gist = JSON.stringify(name === "task" ? [args.agent_type, args.name, args.prompt] : toolArgs) ?? "";
  const id = text(toolCallId) || `${name} ${gist.length} ${gist.slice(0, 200)}`;
  if (name === "task_complete") return { id, kind: "finish", message: text(args.summary) };
  if (name !== "task") return { id, kind: EDIT_TOOLS.includes(name) ? "edit" : "command" };
  const background = args.mode === "background";
  return { id, kind: "call", target: text(args.agent_type), message: text(args.prompt), background };
}
