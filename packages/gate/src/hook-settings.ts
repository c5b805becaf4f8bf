import { type HostId, SQUAD_DIR } from "@squad/core";
import { posixQuote, powershellQuote } from "./dialects/shell-quote";
import { GATE_SCRIPT } from "./layout";

export interface HookSettings {
  version?: number;
  hooks: Record<string, unknown[]>;
}

/**
 * What a host's hook file must hold to start the gate. Every command in it contains `GATE_SCRIPT`.
 * `userScript` is the gate's absolute path for a user-level install.
 */
export function hookSettings(host: HostId, userScript?: string): HookSettings {
  const script = userScript ?? `${SQUAD_DIR}/${GATE_SCRIPT}`;
  if (host === "claude") {
    const command = `node ${userScript ? "" : '"$CLAUDE_PROJECT_DIR"/'}${posixQuote(script)} claude || true`;
    return { hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } };
  }
  const bash = `node ${posixQuote(script)} copilot agentStop || true`;
  const powershell = `try { node ${powershellQuote(script)} copilot agentStop } catch {}; exit 0`;
  return { version: 1, hooks: { agentStop: [{ type: "command", bash, powershell }] } };
}
