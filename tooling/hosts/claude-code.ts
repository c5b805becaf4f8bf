import { resolve } from "node:path";
import { anthropicWire } from "./anthropic-wire";
import type { Host } from "./host";
import { platformFile, runBinary } from "./run-binary";

const idOf = (displayName: string): string => displayName.toLowerCase().replaceAll(" ", "-");

export const claudeCode: Host = {
  name: "Claude Code",
  family: "claude",
  wire: anthropicWire,

  toolCalls(action, _request, cwd) {
    switch (action.kind) {
      case "write":
        return [{ name: "Write", input: { file_path: resolve(cwd, action.path), content: action.text } }];
      case "shell":
        return [{ name: "Bash", input: { command: action.command } }];
      case "read":
        return [{ name: "Read", input: { file_path: resolve(cwd, action.path) } }];
      case "call": {
        const { agent, message: prompt, background: run_in_background } = action;
        return [
          {
            name: "Agent",
            input: { subagent_type: idOf(agent), description: "Task", prompt, run_in_background },
          },
        ];
      }
      case "complete":
        throw new Error("Claude Code has no task_complete tool.");
      case "tool":
        return [action];
    }
  },

  async run(turn) {
    const args = [
      ...["--print", turn.prompt, turn.resume ? "--resume" : "--session-id", turn.sessionId],
      ...["--permission-mode", "acceptEdits", "--allowedTools", "Bash"],
      ...["--output-format", "stream-json", "--verbose"],
      ...(turn.agent ? ["--agent", idOf(turn.agent)] : []),
      ...(turn.model ? ["--model", turn.model] : []),
      ...(turn.args ?? []),
    ];
    const env = {
      ANTHROPIC_BASE_URL: turn.modelUrl,
      ANTHROPIC_API_KEY: "scripted",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
      CLAUDE_CODE_TMPDIR: turn.env.HOME,
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_TELEMETRY: "1",
      ...turn.env,
    };
    const result = await runBinary(platformFile("@anthropic-ai/claude-code", "/claude"), args, {
      ...turn,
      env,
    });
    const lines = result.stdout.split("\n").filter((line) => line.startsWith("{") && line.endsWith("}"));
    return { ...result, output: lines.flatMap((line) => shownText(JSON.parse(line))).join("\n") };
  },
};

interface StreamEvent {
  type: string;
  subtype?: string;
  content?: string;
  parent_tool_use_id?: string | null;
  message?: { content: { text?: string }[] };
}

function shownText(event: StreamEvent): string[] {
  if (event.type === "system") return event.content ? [event.content] : [];
  if (event.type !== "assistant" || event.parent_tool_use_id) return [];
  return event.message?.content.flatMap((block) => block.text ?? []) ?? [];
}
