export type { HookSettings } from "./dialects/dialect";
export { findRepository, type Repository } from "./disk/find-repository";
export { withLock } from "./disk/with-lock";
export { PARTIAL_SUFFIX, writeAtomic } from "./disk/write-atomic";
export { gateFiles } from "./gate-files";
export { hookSettings, unhookedEvents } from "./hook-settings";
export { lastFired } from "./last-fired";
export { GATE_DIR, GATE_SCRIPT } from "./layout";
export { type Member, ROSTER_FILE, type Roster } from "./roster";
export type { Classification } from "./status/classify-revisions";
export type { Status } from "./status/read-status";
export type { RoundView, RunView } from "./status/run-view";

/** The part that reads runs and compares trees. It is large, and installing needs none of it. */
export const loadInspect = (): Promise<typeof import("./inspect")> => import("./inspect");
