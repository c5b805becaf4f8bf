import { shellWord } from "@squad/core";
import { GATE_DIR } from "@squad/gate";
import type { Site } from "../disk/site";
import { attemptPath } from "../plan/attempted-merge";
import type { Blocked, Change } from "../plan/plan";
import { commandFor } from "./choose-sites";
import type { Context } from "./context";

export const DRY_RUN_NOTE = "This was a dry run: nothing was written.";

const DONE = {
  create: "created",
  update: "updated",
  merge: "merged",
  replace: "replaced",
  remove: "removed",
};

/** Lays out groups of lines, and skips the empty ones. */
export function paragraphs(...groups: (string[] | false | undefined)[]): string {
  return groups.flatMap((lines) => (lines && lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}

export function describeLine(verb: string, text: string): string {
  return `  ${verb.padEnd(8)}  ${text}`;
}

/** One line for each file, and one for the whole gate. With no `backups`, the changes are still to be made. */
export function describeChanges(site: Site, changes: Change[], backups?: Map<string, string>): string[] {
  const { show } = site.folder;
  const gate = site.own(`${GATE_DIR}/`);
  const verbs = new Map<string, keyof typeof DONE>();
  for (const change of changes) {
    if (change.kind === "internal" && !change.backup) continue;
    const path = change.path.startsWith(gate) && !change.backup ? gate : change.path;
    const verb = verbOf(change);
    verbs.set(path, (verbs.get(path) ?? verb) === verb ? verb : "update");
  }
  return [...verbs].map(([path, verb]) => {
    const backup = backups?.get(path);
    const remark = backup ? ` (backup: ${show(backup)})` : verb === "merge" ? " (with your edits)" : "";
    return describeLine(backups ? DONE[verb] : verb, show(path) + remark);
  });
}

function verbOf({ before, after, kind, backup }: Change): keyof typeof DONE {
  if (after === undefined) return "remove";
  if (!before) return "create";
  return kind === "merged" ? "merge" : backup ? "replace" : "update";
}

export async function describeDiffs({ folder }: Site, changes: Change[]): Promise<string[]> {
  const { unifiedDiff } = await import("../text/unified-diff");
  return changes
    .filter(({ kind }) => kind === "text" || kind === "merged")
    .map(({ path, before, after }) => unifiedDiff(folder.show(path), before?.toString(), after?.toString()));
}

/** Names the file, and each way forward. `applied` is false when no attempted merge has been saved. */
export function describeBlocked(site: Site, context: Context, blocked: Blocked, applied: boolean): string {
  const { show } = site.folder;
  const file = show(blocked.path);
  const sync = (flag: string): string => commandFor(site, context, `sync --${flag} ${shellWord(file)}`);
  const keep = `To keep yours: ${sync("keep")}`;
  const take = `To take Squad's, with a backup of yours: ${sync("force")}`;
  const drop = `To delete it, with a backup: ${sync("force")}`;
  const lines = (...parts: string[]): string => parts.join("\n  ");
  switch (blocked.reason) {
    case "foreign":
      return lines(`${file} is in the way: Squad has no record of writing it.`, keep, take);
    case "rival":
      return lines(
        `${file} would be taken for the same agent as ${show(blocked.target)}.`,
        "To keep it, give it another file name and another `name`.",
        `To replace it, with a backup: ${sync("force")}`,
      );
    case "dropped":
      return lines(`${file} is no longer part of the team, but you have edited it.`, keep, drop);
    case "not-utf8":
      return lines(`${file} is not UTF-8 text. Save it as UTF-8, and it can be merged.`, keep, take);
    case "unreadable":
      return lines(
        `${blocked.host} ignores all of ${file}, because it has a comment or a trailing comma.`,
        "Squad's hooks go in that file, so the loop is not enforced until you take those out.",
      );
    case "conflict": {
      const finish = applied
        ? `To finish the merge, edit ${show(attemptPath(site, blocked.path))} and run: ${sync("continue")}`
        : `To merge by hand, start with: ${commandFor(site, context, "sync")}`;
      return lines(
        `${file} is unchanged, because your edits conflict with the new text.`,
        finish,
        keep,
        take,
      );
    }
  }
}
