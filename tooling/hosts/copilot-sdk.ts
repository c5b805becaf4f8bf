import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { CustomAgentConfig, SessionConfigBase, SessionEvent } from "@github/copilot-sdk";
import matter from "gray-matter";
import { copilotToolCalls } from "./copilot-tool-calls";
import type { Host, TurnInput } from "./host";
import { openaiWire } from "./openai-wire";

export const hashedName = (displayName: string): string =>
  `vscode-agent-${createHash("sha256").update(displayName).digest("hex").slice(0, 12)}`;

/** Imitates VS Code's Copilot harness: the SDK's runtime, with every agent registered again under a hashed name. */
export const copilotSdk: Host = {
  name: "Copilot SDK",
  family: "copilot",
  wire: openaiWire,

  toolCalls(action, request, cwd) {
    const hashed = action.kind === "call" && JSON.stringify(request.body).includes(hashedName(action.agent));
    return copilotToolCalls(hashed ? { ...action, agent: hashedName(action.agent) } : action, request, cwd);
  },

  async run(turn) {
    const { CopilotClient, approveAll } = await import("@github/copilot-sdk");
    const env = { COPILOT_OFFLINE: "true", COPILOT_AUTO_UPDATE: "false", ...turn.env };
    const client = new CopilotClient({ workingDirectory: turn.cwd, env, useLoggedInUser: false });
    const events: SessionEvent[] = [];
    const finished = new Promise<void>((resolve) => turn.deadline.addEventListener("abort", () => resolve()));
    const config: SessionConfigBase = {
      model: turn.model ?? "scripted",
      provider: { type: "openai", baseUrl: `${turn.modelUrl}/v1` },
      workingDirectory: turn.cwd,
      enableConfigDiscovery: true,
      enableFileHooks: turn.trust ?? true,
      customAgents: hashedAgents(turn),
      onPermissionRequest: approveAll,
      onEvent: (event) => events.push(event),
    };
    try {
      const session = await (turn.resume
        ? client.resumeSession(turn.sessionId, config)
        : client.createSession({ ...config, sessionId: turn.sessionId }));
      // A resumed session keeps its agent, so select only when the user changes the picker.
      const picked = turn.agent && hashedName(turn.agent);
      if (picked !== (await session.rpc.agent.getCurrent()).agent?.name) {
        await (picked ? session.rpc.agent.select({ name: picked }) : session.rpc.agent.deselect());
      }
      const idle = new Promise((resolve) => session.on("session.idle", resolve));
      turn.signal?.addEventListener("abort", () => session.abort().catch(() => {}));
      await session.send({ prompt: turn.prompt, agentMode: turn.autopilot ? "autopilot" : undefined });
      await Promise.race([idle, finished]);
    } finally {
      await (turn.deadline.aborted ? client.forceStop() : client.stop());
    }
    return {
      exitCode: events.some((event) => event.type === "session.error" && !event.agentId) ? 1 : 0,
      output: events.flatMap(shownText).join("\n"),
      stdout: events.map((event) => JSON.stringify(event)).join("\n"),
      stderr: "",
    };
  },
};

function shownText(event: SessionEvent): string[] {
  switch (event.type) {
    case "assistant.message":
      return event.agentId || !event.data.content ? [] : [event.data.content];
    case "session.task_complete":
      return [event.data.summary ?? ""];
    case "hook.progress":
    case "session.warning":
    case "session.error":
      return [event.data.message];
    default:
      return [];
  }
}

function hashedAgents({ cwd, env }: TurnInput): CustomAgentConfig[] {
  const root = execFileSync("git", ["rev-parse", "--show-toplevel"], {
    cwd,
    env,
    encoding: "utf8",
  }).trimEnd();
  return [join(root, ".github/agents"), join(env.HOME, ".copilot/agents")]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
    .filter((path) => path.endsWith(".md"))
    .map((path) => {
      const { data, content } = matter.read(path);
      return {
        name: hashedName(data.name),
        displayName: data.name,
        description: data.description,
        tools: data.tools,
        model: data.model,
        infer: !data["disable-model-invocation"],
        prompt: content,
      };
    });
}
