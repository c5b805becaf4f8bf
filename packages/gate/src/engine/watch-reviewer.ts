import type { Review } from "../chat/chat";
import { MARK } from "../chat/way-out";
import type { Reply, Tool } from "../dialects/dialect";
import { byPath, diffTrees } from "../git/file-change";
import { listStashes } from "../git/history";
import { type Snapshot, takeSnapshot } from "../git/snapshot";
import { matchGlobs } from "../match-globs";
import { uncommitted } from "../runs/other-runs";
import { saveRun } from "../runs/run-store";
import { type Current, enterRun } from "./current-run";
import type { Scene } from "./scene";

/** The tree is compared around each command, so that a reviewer is not blamed for what the user saves. */
export function beforeReviewerTool(scene: Scene, tool: Tool): Reply {
  const review = scene.chat.review as Review;
  if (tool.kind === "edit" || tool.kind === "call") {
    return { refuse: `${MARK} A reviewer changes no file and calls no agent. Put the fix in a finding.` };
  }
  if (tool.kind === "finish") review.handedBack = tool.message;
  else review.commands[tool.id] ??= takeSnapshot(enterRun(scene).git);
  return {};
}

export function afterReviewerTool(scene: Scene, { id }: Tool): Reply {
  const review = scene.chat.review as Review;
  const before = review.commands[id];
  if (!before) return {};
  delete review.commands[id];
  const current = enterRun(scene);
  noteDamage(current, review, before, takeSnapshot(current.git));
  saveRun(scene.repository, current.run);
  return {};
}

function noteDamage({ git, run }: Current, review: Review, before: Snapshot, after: Snapshot): void {
  const { damage } = review;
  const { head, branch } = damage.position ?? before;
  const moved = after.head !== before.head || after.branch !== before.branch;
  if (moved) damage.position = after.head === head && after.branch === branch ? undefined : { head, branch };

  const files = diffTrees(git, before.tree, after.tree);
  if (files.length === 0) return;
  const isIgnored = matchGlobs(run.ignore);
  const damaged = byPath(damage.files);
  // A file that the lead deleted and the reviewer brought back is not a new file.
  const deleted = byPath([...uncommitted(git, before).values(), ...(review.change ?? [])]);
  for (const file of files.filter(({ path }) => !isIgnored(path))) {
    const isNew = !file.before && !deleted.has(file.path) && !damaged.has(file.path) && !moved;
    if (isNew || Object.hasOwn(run.leftovers, file.path)) {
      if (file.after) run.leftovers[file.path] = file.after;
    } else {
      damaged.set(file.path, { ...file, before: (damaged.get(file.path) ?? file).before });
    }
  }
  // What the reviewer has put back itself, as after `git stash` and `git stash pop`, is no damage.
  damage.files = [...damaged.values()].filter((file) => file.before !== file.after);
  if (damage.files.length > 0) run.base.stashes = listStashes(git).map(({ id }) => id);
}
