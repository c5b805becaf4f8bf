import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "@squad/core";
import type { Dialect, EventDetail, Payload, Tool } from "./dialect";
import { allToolsBut, GATE_DID_NOT_START, names, record, text } from "./payload";

const READ_ONLY_TOOLS = [
  ...["Read", "Grep", "Glob", "LSP", "WebFetch", "WebSearch", "ToolSearch", "Skill", "ListAgents"],
  ...["AskUserQuestion", "TodoWrite", "Task[A-Z].*", "Cron.*", "EnterPlanMode", "ExitPlanMode"],
];
const EDIT_TOOLS = ["Edit", "Write", "NotebookEdit"];

/** Each event, with the tools that it need not fire for. */
const EVENTS: Record<string, string[] | undefined> = {
  UserPromptSubmit: undefined,
  PreToolUse: READ_ONLY_TOOLS,
  PostToolUse: [...READ_ONLY_TOOLS, ...EDIT_TOOLS],
  PostToolUseFailure: [...READ_ONLY_TOOLS, ...EDIT_TOOLS],
  SubagentStart: undefined,
  SubagentStop: undefined,
  Stop: undefined,
  SessionEnd: undefined,
};

const RULE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];

export const claude: Dialect = {
  host: "claude",
  // At a subagent's start this host cuts a hook's text at 10,000 characters.
  briefAt: "call",
  // Its own limit is on blocks in a row, and the gate lets go before that.
  maxBlocks: Number.POSITIVE_INFINITY,
  isAlias: () => false,

  suppliesRules(root) {
    const files = RULE_FILES.map((name) => join(root, name)).filter((path) => existsSync(path));
    return (
      files.length === 0 ||
      files.some((path) => /^@(\.\.?\/)?AGENTS\.md\s*$/m.test(readFileSync(path, "utf8")))
    );
  },

  async facts({ payload }) {
    const tasks = Array.isArray(payload.background_tasks) ? payload.background_tasks.map(record) : [];
    const running = tasks.filter(({ type, status }) => type === "subagent" && status === "running");
    return {
      lead: leadOf(payload),
      running: names(...running.map(({ id }) => id)),
      lastMessage: text(payload.last_assistant_message),
    };
  },

  settings(script, level) {
    const path = level === "user" ? shellWord(script) : `"$CLAUDE_PROJECT_DIR/${script}"`;
    const hooks = Object.entries(EVENTS).map(([event, skipped]) => {
      const warning = `echo ${shellWord(JSON.stringify({ systemMessage: GATE_DID_NOT_START }))}`;
      const command = `node ${path} claude || ${event === "Stop" ? warning : "true"}`;
      const matcher = skipped && allToolsBut(skipped);
      return [event, [{ ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout: 90 }] }]];
    });
    return { hooks: Object.fromEntries(hooks) };
  },

  parse(payload) {
    // Copilot and VS Code run these hooks too, with a time in the payload. Their own hooks count the event.
    const session = text(payload.session_id);
    if (!session || (payload.timestamp && !payload.prompt_id)) return undefined;
    const id = text(payload.agent_id);
    const detail = detailOf(payload, id !== "");
    if (!detail) return undefined;
    const subject = text(payload.tool_use_id) || (id && `${id} ${payload.stop_hook_active === true}`);
    return {
      ...detail,
      parent: session,
      // The payload's own folder follows the shell's `cd`, which may lead into a submodule or out of the project.
      cwd: process.env.CLAUDE_PROJECT_DIR || text(payload.cwd),
      key: subject ? `${text(payload.hook_event_name)} ${subject}` : undefined,
      agent: id ? { id, names: names(payload.agent_type) } : undefined,
      lead: leadOf(payload),
    };
  },

  format({ refuse, context, message, foreground, prompt }, payload) {
    const hookEventName = payload.hook_event_name;
    const denies = refuse && hookEventName === "PreToolUse";
    const input = record(payload.tool_input);
    const specific = {
      ...(denies && { permissionDecision: "deny", permissionDecisionReason: refuse }),
      ...(context && { additionalContext: context }),
      ...(foreground && {
        updatedInput: { ...input, prompt: prompt ?? input.prompt, run_in_background: false },
      }),
    };
    const reply = {
      ...(message && { systemMessage: message }),
      ...(refuse && !denies && { decision: "block", reason: refuse }),
      ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName, ...specific } }),
    };
    return Object.keys(reply).length > 0 ? [reply] : [];
  },
};

function leadOf({ agent_id, agent_type }: Payload): string[] | undefined {
  return agent_id ? undefined : names(agent_type);
}

function detailOf(payload: Payload, inSubagent: boolean): EventDetail | undefined {
  const tool = toolOf(payload);
  const prompt = text(payload.prompt);
  switch (payload.hook_event_name) {
    case "UserPromptSubmit":
      if (inSubagent) return undefined;
      return prompt.trimStart().startsWith("<task-notification>")
        ? { type: "notice", ended: /<task-id>([\w-]+)</.exec(prompt)?.[1] }
        : { type: "prompt", text: prompt };
    case "PreToolUse":
      return tool && { type: "before-tool", tool };
    case "PostToolUse":
    case "PostToolUseFailure":
      return tool && { type: "after-tool", tool, error: text(payload.error) || undefined };
    case "SubagentStart":
      return inSubagent ? { type: "agent-start" } : undefined;
    case "SubagentStop":
      return inSubagent ? { type: "agent-stop", answer: text(payload.last_assistant_message) } : undefined;
    case "Stop":
      return inSubagent ? undefined : { type: "stop" };
    case "SessionEnd":
      return { type: "chat-end" };
  }
  return undefined;
}

function toolOf({ tool_name, tool_input, tool_use_id, tool_response }: Payload): Tool | undefined {
  const name = text(tool_name);
  const input = record(tool_input);
  const id = text(tool_use_id);
  if (!name || !new RegExp(allToolsBut(READ_ONLY_TOOLS)).test(name)) return undefined;
  if (name === "SubagentHandback") return { id, kind: "finish", message: text(input.message) };
  if (name !== "Agent") return { id, kind: EDIT_TOOLS.includes(name) ? "edit" : "command" };
  const background = record(tool_response).status === "async_launched";
  return { id, kind: "call", target: text(input.subagent_type), message: text(input.prompt), background };
}
