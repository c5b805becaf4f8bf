import type { Folder } from "../disk/folder";
import { digestOf, sameContent } from "../text/same-content";
import type { Desired } from "./desired-files";
import type { Lock, Texts } from "./lock";
import type { Change } from "./plan";

/** Plans the files that cannot be merged, such as the gate. One that is not as Squad wrote it gets a backup. */
export async function planGenerated(
  folder: Folder,
  generated: Desired["generated"],
  lock: Lock,
): Promise<{ changes: Change[]; digests: Texts }> {
  const changes: Change[] = [];
  const digests: Texts = {};
  for (const path of Object.keys({ ...generated, ...lock.generated })) {
    const [before, after, locked] = [folder.bytes(path), generated[path], lock.generated[path]];
    const unchanged = before && after ? sameContent(path, before, after) : before === after;
    // Hashing would cost a sync with nothing to do a tenth of its time.
    if (after) digests[path] = unchanged && locked && !lock.pending ? locked : await digestOf(path, after);
    if (unchanged) continue;
    const backup = before && (await digestOf(path, before)) !== locked;
    changes.push({ path, before, after, kind: "generated", backup });
  }
  return { changes, digests };
}
