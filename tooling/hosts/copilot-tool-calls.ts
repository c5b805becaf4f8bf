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
  if (tools.includes("apply_patch")) {
    const lines = text.replace(/\n$/, "").replace(/^/gm, "+");
    return {
      name: "apply_patch",
      input: `*** Begin Patch\n*** Add File: ${path}\n${lines}\n*** End Patch\n`,
    };
  }
  // `create` refuses a missing folder, and a file that exists.
  mkdirSync(dirname(path), { recursive: true });
  return existsSync(path)
    ? { name: "edit", input: { path, old_str: readFileSync(path, "utf8"), new_str: text } }
    : { name: "create", input: { path, file_text: text } };
}
