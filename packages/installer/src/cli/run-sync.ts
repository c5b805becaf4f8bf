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
import { DRY_RUN_NOTE, describeBlocked, describeChanges, describeDiffs, paragraphs } from "./describe-plan";

export const WRITE_FLAGS = {
  "dry-run": { description: "Show what would change, with a diff, and write nothing" },
  force: { description: "Replace files that you edited or that are in the way, and keep backups" },
  "allow-downgrade": { description: "Accept packs that are older than the lock's" },
} as const satisfies Flags;

/** What to tell the user after a run that left nothing to decide. */
type Closing = (state: State, changed: boolean) => string[];

export interface SyncOptions {
  mode: "apply" | "dry-run" | "check";
  choiceFor?: ChoiceFor;
  allowDowngrade?: boolean;
  /** Called once no other command can write. */
  request?(): Promise<Request & { closing?: Closing }>;
}

/** Read, plan, apply, report: what `init`, `sync` and `specialist` have in common. Gives the worst exit code. */
export async function runSync(
  sites: Site[],
  context: Context,
  optionsFor: (site: Site) => SyncOptions,
): Promise<number> {
  let worst = 0;
  for (const site of sites) worst = Math.max(worst, await syncSite(site, context, optionsFor(site)));
  return worst;
}

async function syncSite(site: Site, context: Context, options: SyncOptions): Promise<number> {
  const { mode, choiceFor = () => undefined } = options;
  const run = async (): Promise<number> => {
    const request = await options.request?.();
    const state = await readState(site, context, request);
    if (!options.allowDowngrade) refuseDowngrades(site, context, state);
    const { changes, blocked, notes } = await planSync(site, state, choiceFor);
    const backups = mode === "apply" ? applyChanges(site, changes, context.now()) : undefined;

    const lines = describeChanges(site, changes, backups);
    const stale = mode === "check" && lines.length > 0;
    const upToDate = lines.length + blocked.length === 0;
    const report = paragraphs(
      [...versionMoves(state.lock.packages, state.packages), ...lines],
      upToDate && [`${site.userHost ? `The team in ${site.root}` : "The team"} is up to date.`],
      mode === "dry-run" && (await describeDiffs(site, changes)),
      [...state.notes, ...notes],
      mode === "dry-run" && !upToDate && [DRY_RUN_NOTE],
      stale && [`These files are out of date. Run: ${commandFor(site, context, "sync")}`],
      mode === "apply" && blocked.length === 0 && request?.closing?.(state, !upToDate),
    );
    if (report) context.out(report);
    const decisions = blocked.map((file) => [describeBlocked(site, context, file, mode === "apply")]);
    if (blocked.length > 0) context.err((report && "\n") + paragraphs(...decisions));
    return stale || blocked.length > 0 ? 1 : 0;
  };
  return mode === "apply" ? withLock(site.mutex, run) : run();
}
