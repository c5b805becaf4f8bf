import { withLock } from "@squad/gate";
import { applyChanges } from "../disk/apply-changes";
import type { Site } from "../disk/site";
import type { ChoiceFor } from "../plan/plan";
import { planSync } from "../plan/plan-sync";
import { type Request, readState, type State } from "../plan/read-state";
import { refuseDowngrades, versionMoves } from "../plan/version-moves";
import { commandFor } from "./choose-sites";
import type { Flags } from "./command";
import type { Context } from "./context";
import { describeBlocked, describeChanges, describeDiffs } from "./describe-plan";

export const WRITE_FLAGS = {
  "dry-run": { description: "Show what would change, with a diff, and write nothing" },
  force: { description: "Replace files that you edited or that are in the way, and keep backups" },
  "allow-downgrade": { description: "Accept packs that are older than the lock's" },
} as const satisfies Flags;

export interface SyncOptions {
  mode: "apply" | "dry-run" | "check";
  choiceFor?: ChoiceFor;
  allowDowngrade?: boolean;
  /** Called once no other command can write. */
  request?(): Request | Promise<Request>;
}

/** Read, plan, apply, report: what `init`, `sync` and `specialist` have in common. */
export async function runSync(
  site: Site,
  context: Context,
  options: SyncOptions,
): Promise<{ code: number; state: State }> {
  const { mode, choiceFor = () => undefined } = options;
  const run = async (): Promise<{ code: number; state: State }> => {
    const state = await readState(site, context, await options.request?.());
    if (!options.allowDowngrade) {
      refuseDowngrades(state.lock.packages, state.packages, () =>
        commandFor(site, context, "sync --allow-downgrade"),
      );
    }
    const { changes, blocked, notes } = await planSync(site, state, choiceFor);
    const backups = mode === "apply" ? applyChanges(site, changes, context.now()) : undefined;

    const lines = describeChanges(site, changes, backups);
    const stale = mode === "check" && lines.length > 0;
    const upToDate = lines.length + blocked.length === 0;
    const report = [
      [...versionMoves(state.lock.packages, state.packages), ...lines],
      upToDate ? [`${site.userHost ? site.root : "The team"} is up to date.`] : [],
      mode === "dry-run" ? await describeDiffs(site, changes) : [],
      [...state.notes, ...notes],
      mode === "dry-run" && !upToDate ? ["This was a dry run: nothing was written."] : [],
      stale ? [`These files are out of date. Run: ${commandFor(site, context, "sync")}`] : [],
    ].filter((section) => section.length > 0);
    if (report.length > 0) context.out(report.map((section) => section.join("\n")).join("\n\n"));
    for (const file of blocked) context.err(`\n${describeBlocked(site, context, file, mode === "apply")}`);
    return { code: stale || blocked.length > 0 ? 1 : 0, state };
  };
  return mode === "apply" ? withLock(site.mutex, run) : run();
}
