import { LOCK_FILE, readHookFile } from "@squad/core";
import type { Site } from "../disk/site";
import { sameContent } from "../text/same-content";
import type { Desired } from "./desired-files";
import { formatLock, type Lock } from "./lock";
import type { Change, ChoiceFor, Plan } from "./plan";
import { planFiles } from "./plan-files";
import { planGenerated } from "./plan-generated";
import { planSettings } from "./plan-settings";

export interface SyncState {
  desired: Desired;
  /** The lock as it stands, and its bytes if it exists. */
  lock: Lock;
  lockBytes?: Buffer;
  /** What the lock is to say of the team. */
  record: Pick<Lock, "packages" | "roles" | "seen" | "started">;
  /** The user's files that the command starts or edits. */
  drafts: Change[];
}

export async function planSync(site: Site, state: SyncState, choiceFor: ChoiceFor): Promise<Plan> {
  const { desired, lock, lockBytes, record, drafts } = state;
  const files = await planFiles(site, desired, lock, choiceFor);
  const { changes: generated, digests } = await planGenerated(site.folder, desired.generated, lock);
  const settings: Lock["settings"] = {};
  const hooks: Change[] = [];
  const blocked = [...files.blocked];
  for (const path of Object.keys({ ...desired.settings, ...lock.settings })) {
    const wanted = desired.settings[path];
    const force = choiceFor(path) === "force";
    const {
      change,
      text = "",
      locked,
    } = await planSettings(site.folder, {
      path,
      wanted,
      locked: lock.settings[path],
      force,
    });
    if (change) hooks.push(change);
    if (wanted) settings[path] = locked;
    const host = desired.hookFiles[path];
    if (host && readHookFile(host, text) === undefined)
      blocked.push({ reason: "unreadable", path, host: host.title });
  }

  // A hook must never point at a gate that is not there yet, or no longer.
  const [added, stale] = [generated.filter(({ after }) => after), generated.filter(({ after }) => !after)];
  const changes = [...drafts, ...added, ...files.changes, ...hooks, ...stale];
  const path = site.own(LOCK_FILE);
  const final = formatLock({
    ...record,
    files: files.bases.after,
    generated: digests,
    settings,
  });
  const moves = !lockBytes || !sameContent(path, lockBytes, final);
  if (changes.length > 0 || moves) {
    const written = files.changes.filter(({ after }) => after !== undefined);
    // Written first, so that the run after a kill knows which of these changes were made.
    const interim = formatLock({
      ...lock,
      files: files.bases.before,
      generated: { ...digests, ...lock.generated },
      started: { ...lock.started, ...record.started },
      settings: { ...settings, ...lock.settings },
      pending: {
        merged: Object.fromEntries(
          written.filter(({ kind }) => kind === "merged").map((c) => [c.path, String(c.after)]),
        ),
        bases: Object.fromEntries(
          written.map((change) => [change.path, files.bases.after[change.path] ?? ""]),
        ),
      },
    });
    changes.unshift({ path, before: lockBytes, after: interim, kind: "internal" });
    changes.push({ path, before: lockBytes, after: final, kind: moves ? "generated" : "internal" });
  }
  return {
    changes: [...changes, ...files.cleanUp],
    blocked,
    notes: [...desired.notes, ...files.notes],
  };
}
