import { type Host, readHookFile } from "@squad/core";
import { unhookedEvents } from "@squad/gate";
import { localPath, type Site } from "../disk/site";
import { plainText, sameContent } from "../text/same-content";
import { finishedMerge, storeAttempt } from "./attempted-merge";
import type { Desired } from "./desired-files";
import { findRivals } from "./find-rivals";
import type { Lock, Texts } from "./lock";
import type { Blocked, Change, ChoiceFor } from "./plan";
import { reconcile } from "./reconcile";

export interface FilesPlan {
  changes: Change[];
  /** To be made once the lock no longer needs them. */
  cleanUp: Change[];
  blocked: Blocked[];
  notes: string[];
  /** The bases as they stand, and as they will afterwards. */
  bases: { before: Texts; after: Texts };
}

/** Plans the files that the user may edit. */
export async function planFiles(
  site: Site,
  desired: Desired,
  lock: Lock,
  choiceFor: ChoiceFor,
): Promise<FilesPlan> {
  const { folder } = site;
  const bases = currentBases(site, lock);
  const plan: FilesPlan = {
    changes: [],
    cleanUp: [],
    blocked: [],
    notes: [],
    bases: { before: bases, after: {} },
  };
  const rivals = findRivals(folder, desired, new Set(Object.keys(bases)));
  for (const [path, target] of rivals) {
    if (choiceFor(path) === "force")
      plan.changes.push({ path, before: folder.bytes(path), kind: "text", backup: true });
    else plan.blocked.push({ reason: "rival", path, target });
  }
  const heldBack = new Set(plan.blocked.map(({ path }) => rivals.get(path)));
  // Where file names ignore case, reading the agent's path would read its rival.
  const shadowed = new Set([...rivals.keys()].map((path) => path.toLowerCase()));
  const hasAttempts = folder.list(localPath(site, "merges")).length > 0;

  for (const path of Object.keys({ ...desired.files, ...bases }).sort()) {
    const base = bases[path];
    if (desired.sources.has(path)) continue;
    if (heldBack.has(path) && (base === undefined || shadowed.has(path))) continue;
    const isListed = (): boolean => folder.list(`${path}/..`).some((name) => path.endsWith(`/${name}`));
    const live = shadowed.has(path) && !isListed() ? undefined : folder.bytes(path);
    const next = desired.files[path];
    // Its file was renamed, so writing it again would make two.
    if (heldBack.has(path) && !live && base !== undefined) {
      plan.bases.after[path] = base;
      continue;
    }
    const isBroken = stopsTheGate(desired.hookFiles[path], base, live);
    let outcome = await reconcile({ path, live, base, next }, isBroken ? "force" : choiceFor(path));
    const attempt = outcome.obstacle?.reason === "conflict" ? outcome.obstacle.attempt : undefined;
    const finished = attempt && choiceFor(path) === "continue" && finishedMerge(site, path, attempt, live);
    if (finished) outcome = { change: finished, base: next };

    if (outcome.change) plan.changes.push(outcome.change);
    if (outcome.kept) plan.notes.push(`${folder.show(path)} stays as you have it.`);
    if (outcome.obstacle) plan.blocked.push({ ...outcome.obstacle, path });
    if (outcome.base !== undefined) plan.bases.after[path] = outcome.base;
    if (attempt || hasAttempts)
      plan.cleanUp.push(...storeAttempt(site, path, finished ? undefined : attempt, !!finished));
  }
  return plan;
}

/** An edit to the hook file stands only while the host can read it and every event starts the gate. */
function stopsTheGate(host: Host | undefined, base: string | undefined, live: Buffer | undefined): boolean {
  if (!host || !live || base === undefined) return false;
  const text = plainText(live);
  if (text === base) return false;
  // Against the base, so that an event that a release adds is merged in like any other line.
  const gaps = (json: string): number => unhookedEvents(host.id, readHookFile(host, json)).length;
  return gaps(text) > gaps(base);
}

/** Counts the writes that a killed run got through. */
export function currentBases({ folder }: Site, { files, pending }: Lock): Texts {
  const done = Object.entries(pending?.bases ?? {}).filter(([path, base]) => {
    const live = folder.bytes(path);
    return live && sameContent(path, live, pending?.merged[path] ?? base);
  });
  return { ...files, ...Object.fromEntries(done) };
}
