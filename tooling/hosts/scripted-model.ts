import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Host } from "./host";
import { type Action, type ModelRequest, type Script, type Step, say } from "./script";
import type { Reply } from "./wire";

export interface ScriptedModel {
  url: string;
  requests: ModelRequest[];
  /** Throws what a step threw, so that an assertion inside a step fails its test. */
  close(): void;
}

export async function scriptedModel(host: Host, script: Script, cwd: string): Promise<ScriptedModel> {
  const queues = new Map(Object.entries(script).map(([agent, steps]) => [agent, [...steps]]));
  const markers = [...queues.keys()].filter((key) => key !== "default").sort((a, b) => b.length - a.length);
  const failing = new Map<string, Step>();
  const requests: ModelRequest[] = [];
  const errors: unknown[] = [];

  function record(raw: Buffer): ModelRequest {
    const body: unknown = JSON.parse(raw.toString());
    const parsed = host.wire.parse(body);
    const unanswered = parsed.messages.slice(
      parsed.messages.findLastIndex((m) => m.role === "assistant") + 1,
    );
    const agent = markers.find((marker) => parsed.system.includes(marker)) ?? "default";
    const request = {
      ...parsed,
      agent,
      bytes: raw.length,
      latest: unanswered.map((m) => m.text).join("\n"),
      body,
    };
    requests.push(request);
    return request;
  }

  async function nextActions(request: ModelRequest): Promise<Action[]> {
    let step = failing.get(request.agent) ?? queues.get(request.agent)?.shift() ?? say("Done.");
    while (typeof step === "function") step = await step(request);
    return [step].flat();
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (incoming.url?.split("?")[0] !== host.wire.path) return response.writeHead(404).end();
    const request = record(await buffer(incoming));
    const reply: Reply = { text: "", calls: [] };
    for (const action of await nextActions(request)) {
      if (action.kind === "call") failing.clear();
      if (action.kind === "fail") {
        failing.set(request.agent, action);
        return refuse(response, action.status);
      }
      if (action.kind === "say") reply.text += action.text;
      else if (action.kind === "complete" && !request.tools.includes("task_complete"))
        reply.text += action.summary;
      else
        reply.calls.push(
          ...host.toolCalls(action, request, cwd).map((c) => ({ ...c, id: crypto.randomUUID() })),
        );
    }
    const { type, content } = host.wire.encode(reply, request.body);
    return response.writeHead(200, { "content-type": type }).end(content);
  }

  const server = createServer((incoming, response) =>
    answer(incoming, response).catch((error) => {
      // A host that is interrupted may hang up in mid-request.
      if (incoming.complete) errors.push(error);
      refuse(response, 400);
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.close().closeAllConnections();
      if (errors.length) throw errors[0];
    },
  };
}

function refuse(response: ServerResponse, status: number): void {
  response
    .writeHead(status, { "content-type": "application/json", "retry-after": "0", "x-should-retry": "false" })
    .end(JSON.stringify({ type: "error", error: { type: "api_error", message: "Scripted failure" } }));
}
