import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { ModelRequest, ToolAction } from "./script";
import type { ToolCall } from "./wire";

export function copilotToolCalls(action: ToolAction, request: ModelRequest, cwd: string): ToolCall[] {
  switch (action.kind) {
    case "write":
      return [writeCall(resolve(cwd, action.path), action.text, request.tools)];
    case "shell":
      return [{ name: "bash", input: { command: action.command, description: "Run a command" } }];
    case "read":
      return [{ name: "view", input: { path: resolve(cwd, action.path) } }];
    case "call": {
      const mode = action.background === undefined ? undefined : action.background ? "background" : "sync";
      const input = {
        agent_type: action.agent,
        name: "task",
        description: "Task",
        prompt: action.message,
        mode,
      };
      return [{ name: "task", input }];
    }
    case "complete":
      return [{ name: "task_complete", input: { summary: action.summary } }];
    case "tool":
      return [action];
  }
}

function writeCall(path: string, text: string, tools: string[]): ToolCall {
  // Copilot's tools refuse to create a file that exists, or one whose folder does not.
  const old = existsSync(path) ? readFileSync(path, "utf8") : undefined;
  mkdirSync(dirname(path), { recursive: true });
  if (tools.includes("apply_patch")) {
    const header = old === undefined ? `Add File: ${path}` : `Update File: ${path}\n@@\n${marked("-", old)}`;
    return {
      name: "apply_patch",
      input: `*** Begin Patch\n*** ${header}\n${marked("+", text)}\n*** End Patch\n`,
    };
  }
  return old === undefined
    ? { name: "create", input: { path, file_text: text } }
    : { name: "edit", input: { path, old_str: old, new_str: text } };
}

const marked = (sign: string, text: string): string => text.replace(/\n$/, "").replace(/^/gm, sign);
