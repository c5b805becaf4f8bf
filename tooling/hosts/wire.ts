import type { Message } from "./script";

export interface ToolCall {
  name: string;
  input: unknown;
}

export interface Reply {
  text: string;
  calls: (ToolCall & { id: string })[];
}

export interface Encoded {
  type: "application/json" | "text/event-stream";
  content: string;
}

/** A model API, as far as a host uses it. */
export interface Wire<Body = unknown> {
  path: string;
  parse(body: Body): { system: string; messages: Message[]; tools: string[] };
  encode(reply: Reply, body: Body): Encoded;
}
