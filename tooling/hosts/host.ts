import type { Env } from "../scratch";
import type { ModelRequest, ToolAction } from "./script";
import type { ToolCall, Wire } from "./wire";

export interface ChatOptions {
  cwd: string;
  /** The display name of the agent that the user picks. Without it, the host's default agent answers. */
  agent?: string;
  /** Added to the allow-listed environment. A `HOME` here replaces the empty one. */
  env?: Env;
  /** Copilot only. */
  autopilot?: boolean;
  /** Whether Copilot trusts the folder, and so runs its hooks. True by default. */
  trust?: boolean;
  model?: string;
  /** More command-line arguments. */
  args?: string[];
  /** Aborting interrupts the turn, as Ctrl+C does. */
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface TurnInput extends ChatOptions {
  prompt: string;
  env: Env & { HOME: string };
  sessionId: string;
  resume: boolean;
  modelUrl: string;
  /** Aborts when the turn is out of time. */
  deadline: AbortSignal;
}

export interface TurnOutput {
  /** `null` when a signal ended the host. */
  exitCode: number | null;
  /** What the user saw: the agent's answers, and the hooks' messages. */
  output: string;
  stdout: string;
  stderr: string;
}

export interface Host {
  name: string;
  /** Whose agent files and hooks it reads. */
  family: "copilot" | "claude";
  wire: Wire;
  toolCalls(action: ToolAction, request: ModelRequest, cwd: string): ToolCall[];
  run(turn: TurnInput): Promise<TurnOutput>;
}
