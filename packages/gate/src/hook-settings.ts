import { type HostId, SQUAD_DIR } from "@squad/core";
import { DIALECTS } from "./dialects";
import type { HookSettings } from "./dialects/dialect";
import { record } from "./dialects/payload";
import { GATE_SCRIPT } from "./layout";

/**
 * What a host's hook file must hold to start the gate. Every command in it contains `GATE_SCRIPT`.
 * `userScript` is the gate's absolute path for a user-level install.
 */
export function hookSettings(host: HostId, userScript?: string): HookSettings {
  return DIALECTS[host].settings(
    userScript ?? `${SQUAD_DIR}/${GATE_SCRIPT}`,
    userScript ? "user" : "repository",
  );
}

/** The events at which a hook file's value does not start the gate. */
export function unhookedEvents(host: HostId, value: unknown): string[] {
  const hooks = record(record(value).hooks);
  return Object.keys(hookSettings(host).hooks).filter(
    (event) => !JSON.stringify(hooks[event] ?? []).includes(GATE_SCRIPT),
  );
}
