import type { HostId } from "@squad/core";

export type Payload = Record<string, unknown>;

/** `id` is the same before and after one use of a tool. */
export type Tool = { id: string } & (
  | { kind: "edit" | "command" }
  | { kind: "call"; target: string; message: string; background: boolean }
  /** A tool that ends the turn, or that hands back a subagent's answer. */
  | { kind: "finish"; message: string }
);

export interface Subagent {
  id: string;
  names: string[];
}

/** What the host knows of a chat beyond one event. */
export interface Facts {
  /** The names of the agent that the user picked: none for the default agent, absent if the host has not said. */
  lead?: string[];
  /** The subagents still at work. */
  running: string[];
  lastMessage?: string;
}

export type EventDetail =
  | { type: "prompt"; text: string }
  /** The host waking the lead, perhaps because the subagent `ended` has. */
  | { type: "notice"; ended?: string }
  | { type: "before-tool"; tool: Tool }
  | { type: "after-tool"; tool: Tool; error?: string }
  | { type: "agent-start" }
  | { type: "agent-stop"; answer: string }
  | { type: "stop" }
  | { type: "chat-end" };

/** A hook call, in no host's terms. */
export type GateEvent = EventDetail & {
  /** The chat, or the subagent that started this event's subagent. */
  parent: string;
  cwd: string;
  /** Equal for two deliveries of one event. Absent when the host gives no way to tell. */
  key?: string;
  agent?: Subagent;
  /** The lead's names, from a host that sends them along. */
  lead?: string[];
};

export interface Reply {
  /** Denies the tool call, or sends the agent back to work. */
  refuse?: string;
  /** For the model. */
  context?: string;
  /** For the user. */
  message?: string;
  /** Makes a subagent call wait for its answer. */
  foreground?: true;
  /** Replaces a subagent call's message. */
  prompt?: string;
}

export interface HookSettings {
  version?: number;
  hooks: Record<string, unknown[]>;
}

export interface Inquiry {
  payload: Payload;
  chat: string;
  /** Whatever the dialect wants to remember of this chat between events. */
  memory: Record<string, unknown>;
  /** The answer should hold for this time or later, in epoch milliseconds. */
  asOf: number | "now";
  /** Whether it is worth a short wait. */
  patient: boolean;
}

/** One host's hook protocol. */
export interface Dialect {
  host: HostId;
  /** `script` is the gate's path: from the repository's root, or absolute for a user-level install. */
  settings(script: string, level: "repository" | "user"): HookSettings;
  /** Undefined for a call that is none of the gate's business. */
  parse(payload: Payload, eventName: string): GateEvent | undefined;
  format(reply: Reply, payload: Payload, eventName: string): object[];
  facts(inquiry: Inquiry): Promise<Facts>;
  /** When a reviewer's brief can be handed over whole, and stay out of the lead's context. */
  briefAt: "call" | "start";
  /** How often the host lets a hook send the lead back in one turn. */
  maxBlocks: number;
  /** Whether the host gives this subagent AGENTS.md. */
  suppliesRules(root: string, names: string[]): boolean;
  /** Whether a name may stand for an agent that is known by another. */
  isAlias(name: string): boolean;
}
