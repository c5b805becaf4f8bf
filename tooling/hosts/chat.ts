import { scratchEnv } from "../scratch";
import type { ChatOptions, Host, TurnOutput } from "./host";
import type { ModelRequest, Script } from "./script";
import { scriptedModel } from "./scripted-model";

export interface Turn extends TurnOutput {
  requests: ModelRequest[];
  /** The requests that one key of the script answered. */
  requestsOf(agent: string): ModelRequest[];
}

export interface Chat {
  sessionId: string;
  home: string;
  /** Runs one turn to its end. Later turns resume the session, with `overrides` for that turn only. */
  send(prompt: string, script?: Script, overrides?: Partial<ChatOptions>): Promise<Turn>;
}

export function chat(host: Host, options: ChatOptions): Chat {
  const baseEnv = scratchEnv(options.env);
  const sessionId = crypto.randomUUID();
  let turns = 0;

  async function send(
    prompt: string,
    script: Script = {},
    overrides: Partial<ChatOptions> = {},
  ): Promise<Turn> {
    const settings = { ...options, ...overrides, env: { ...baseEnv, ...overrides.env } };
    const model = await scriptedModel(host, script, settings.cwd);
    const { requests, url: modelUrl } = model;
    const deadline = AbortSignal.timeout(settings.timeoutMs ?? 150_000);
    const result = await host
      .run({ ...settings, prompt, sessionId, resume: turns++ > 0, modelUrl, deadline })
      .finally(model.close);
    if (deadline.aborted) {
      throw new Error(`${host.name} timed out after ${requests.length} model requests.\n${result.output}`);
    }
    return {
      ...result,
      requests,
      requestsOf: (agent) => requests.filter((request) => request.agent === agent),
    };
  }

  return { sessionId, home: baseEnv.HOME, send };
}
