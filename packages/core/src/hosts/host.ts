import type { HostId } from "../manifest";
import type { Agent, Team } from "../team";

/** How a host wants its agents written, and where. The gate's dialect of the same id covers its hooks. */
export interface Host {
  id: HostId;
  title: string;
  /** The host's folder in a repository. */
  projectDir: string;
  /** The host's folder for one user: this variable's value, or else this folder in the home directory. */
  userDir: { variable: string; fallback: string };
  /** An agent's file, within either folder. */
  agentFile(id: string): string;
  /** The file that starts the gate, within either folder. A shared one also holds the user's own settings. */
  hooks: { file: string; shared: boolean; allowsBom: boolean };
  /** The name by which a lead calls an agent. */
  callName(agent: Pick<Agent, "id" | "name">): string;
  /** Built-in agents that answer a call to their exact name, even where a profile has it. */
  reservedNames: string[];
  frontMatter(agent: Agent, team: Team): Record<string, unknown>;
  /** Whether a profile takes the place of the host's own system prompt. */
  replacesSystemPrompt: boolean;
  maxBodyLength?: number;
  /** The command that starts a chat with a lead. */
  startCommand(id: string): string;
  /** What to know after an install: how a repository's gate comes to be skipped, and how a user's agents rank. */
  cautions: { gate: string; user?: string };
}
