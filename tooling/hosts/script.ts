export interface Message {
  role: "user" | "assistant" | "tool" | "system";
  /** A tool call reads as its name and its arguments in JSON. */
  text: string;
}

export interface ModelRequest {
  /** The key of the script that answered. */
  agent: string;
  bytes: number;
  system: string;
  messages: Message[];
  /** What has come in since the model last spoke: a prompt, tool results, a hook's words. */
  latest: string;
  tools: string[];
  /** The body as the host sent it. */
  body: unknown;
}

export type ToolAction =
  | { kind: "write"; path: string; text: string }
  | { kind: "shell"; command: string }
  | { kind: "read"; path: string }
  | { kind: "call"; agent: string; message: string; background: boolean | undefined }
  | { kind: "complete"; summary: string }
  | { kind: "tool"; name: string; input: unknown };

export type Action = ToolAction | { kind: "say"; text: string } | { kind: "fail"; status: number };

/** One answer of the model. The actions of a list go out in one message. */
export type Step = Action | Action[] | ((request: ModelRequest) => Step | Promise<Step>);

/**
 * Steps by agent. A key is a text in the agent's system prompt, and the longest match wins; `default`
 * answers everyone else. An agent's steps run on across its calls, and then it says "Done."
 */
export type Script = Record<string, Step[]>;

export const say = (text: string): Action => ({ kind: "say", text });

/** Creates or replaces a file with the host's edit tool. Paths are relative to the chat's `cwd`. */
export const write = (path: string, text: string): Action => ({ kind: "write", path, text });

export const shell = (command: string): Action => ({ kind: "shell", command });

export const read = (path: string): Action => ({ kind: "read", path });

/** Takes a display name. Runs in the foreground unless told otherwise; `"unset"` leaves that to the host. */
export const call = (
  agent: string,
  message: string,
  { background = false }: { background?: boolean | "unset" } = {},
): Action => ({ kind: "call", agent, message, background: background === "unset" ? undefined : background });

/** Copilot's `task_complete`. Where that tool is not offered, the summary is said instead. */
export const complete = (summary: string): Action => ({ kind: "complete", summary });

/** An HTTP error. The host's retries get it too, until the next `call` or turn. */
export const fail = (status = 400): Action => ({ kind: "fail", status });

/** A tool call in the host's own terms. */
export const tool = (name: string, input: unknown): Action => ({ kind: "tool", name, input });
