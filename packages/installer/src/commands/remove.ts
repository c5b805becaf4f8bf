import { withLock } from "@squad/gate";
import { requireSites, SITE_FLAGS } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import type { Context } from "../cli/context";
import { DRY_RUN_NOTE, describeChanges, paragraphs } from "../cli/describe-plan";
import { applyChanges } from "../disk/apply-changes";
import type { Site } from "../disk/site";
import { EMPTY_LOCK, type Lock, readLock } from "../plan/lock";
import { planGenerated } from "../plan/plan-generated";
import { planRemove } from "../plan/plan-remove";
import { readState } from "../plan/read-state";
import { mapValues } from "../text/map-values";

export default defineCommand({
  flags: {
    "dry-run": { description: "Show what would go, and delete nothing" },
    ...SITE_FLAGS,
  },
  async run({ flags }, context) {
    const dryRun = flags["dry-run"];
    for (const site of requireSites(flags, context)) {
      const remove = async (): Promise<void> => {
        const { changes, left } = await planRemove(
          site,
          readLock(site)?.lock ?? (await lostLock(site, context)),
        );
        const lines = describeChanges(
          site,
          changes,
          dryRun ? undefined : applyChanges(site, changes, context.now()),
        );
        const kept = [...left].map(([path, why]) => `  ${site.folder.show(path)} (${why})`);
        context.out(
          paragraphs(
            lines.length > 0 ? lines : ["There is nothing of Squad's to remove."],
            kept.length > 0 && ["Left in place:", ...kept],
            dryRun && [DRY_RUN_NOTE],
          ),
        );
      };
      await (dryRun ? remove() : withLock(site.mutex, remove));
    }
    return 0;
  },
});

/** With no lock, a file is Squad's if it is exactly what Squad would write today. */
async function lostLock(site: Site, context: Context): Promise<Lock> {
  const { desired } = await readState(site, context);
  return {
    ...EMPTY_LOCK,
    files: desired.files,
    generated: (await planGenerated(site.folder, desired.generated, EMPTY_LOCK)).digests,
    settings: mapValues(desired.settings, (hooks) => ({ hooks, empty: {} })),
  };
}
