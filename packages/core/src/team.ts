import type { HostId, Role, Strictness } from "./manifest";

export interface Stage {
  /** The reviewer's agent id, which also identifies the stage. */
  reviewer: string;
  report: string;
  on: "code" | "any";
  /** Absent when the stage covers every file. */
  paths?: string[];
  focus?: string;
  /** `comments` lists each changed comment in the brief, ahead of the diff. */
  brief?: "diff" | "comments";
  maxIterations: number;
}

export interface Agent {
  id: string;
  role: Role;
  name: string;
  description: string;
  /** The profile's path as its manifest spells it, and that manifest's file. */
  source: { profile: string; manifest: string };
  body: string;
  /** Front matter that Squad has no opinion on, such as `mcp-servers`. */
  extra: Record<string, unknown>;
  models: Partial<Record<HostId, string>>;
  /** Absent when the agent has every tool. */
  tools?: string[];
  paths?: string[];
  strictness?: Strictness;
  tone?: string;
  instructions: string[];
}

export interface Loop {
  stages: Stage[];
  /** The builders and helpers that this lead can call, by id. */
  specialists: string[];
}

/** What the packs and the config add up to. */
export interface Team {
  hosts: HostId[];
  gate: boolean;
  ignore: string[];
  agents: Agent[];
  /** Each lead's loop, by its id. */
  loops: Record<string, Loop>;
  /** The shared role text, by file name. */
  roles: Record<string, string>;
}
