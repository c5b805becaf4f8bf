import { fileURLToPath } from "node:url";
import { copilotToolCalls } from "./copilot-tool-calls";
import type { Host } from "./host";
import { openaiWire } from "./openai-wire";
import { platformFile, runBinary } from "./run-binary";

// The CLI unpacks itself here on its first start, with an atomic rename, so parallel runs can share it.
const CACHE = fileURLToPath(new URL("../node_modules/.cache/copilot", import.meta.url));

export const copilotCli: Host = {
  name: "Copilot CLI",
  family: "copilot",
  wire: openaiWire,
  toolCalls: copilotToolCalls,

  async run(turn) {
    const args = [
      ...["--prompt", turn.prompt, "--session-id", turn.sessionId, "--allow-all-tools"],
      ...(turn.agent ? ["--agent", turn.agent] : []),
      ...(turn.autopilot ? ["--autopilot"] : []),
      ...(turn.args ?? []),
    ];
    const env = {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_MODEL: turn.model ?? "scripted",
      COPILOT_PROVIDER_BASE_URL: `${turn.modelUrl}/v1`,
      COPILOT_CACHE_HOME: CACHE,
      // Unlike `--trust-folder`, this also works from a subfolder.
      GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: String(turn.trust ?? true),
      ...turn.env,
    };
    const result = await runBinary(platformFile("@github/copilot"), args, { ...turn, env });
    return { ...result, output: result.stdout };
  },
};
