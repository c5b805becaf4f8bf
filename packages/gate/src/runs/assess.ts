import { type ChangeKind, isDue, nextStep, type StageState, type Step, strongestKind } from "@squad/core";
import { classifyChanges } from "../git/classify-changes";
import { changeBetween, type FileChange } from "../git/file-change";
import type { Git } from "../git/git";
import { ownChange } from "../git/own-change";
import { type Snapshot, takeSnapshot } from "../git/snapshot";
import { matchGlobs } from "../match-globs";
import { hasVerdict, lastVerdict, type NamedStage, type Run } from "./run";

export interface Sighting {
  now: Snapshot;
  change: FileChange[];
  /** Changed files that match the config's `ignore`. */
  ignored: FileChange[];
}

export interface Assessment extends Sighting {
  step: Step<NamedStage>;
  due: NamedStage[];
}

/** The run's change as the working tree now has it. */
export function sight(git: Git, run: Run, now: Snapshot = takeSnapshot(git)): Sighting {
  return { now, ...separateWork(run, ownChange(git, run.base, now)) };
}

/** Separates the lead's work from ignored files, and drops what a reviewer's commands left behind. */
export function separateWork(run: Run, files: FileChange[]): Omit<Sighting, "now"> {
  if (files.length === 0) return { change: [], ignored: [] };
  const isIgnored = matchGlobs(run.ignore);
  const work = files.filter(({ path, before, after }) => run.leftovers[path] !== (after ?? before));
  return {
    change: work.filter(({ path }) => !isIgnored(path)),
    ignored: work.filter(({ path }) => isIgnored(path)),
  };
}

export function withinScope({ paths }: NamedStage, files: FileChange[]): FileChange[] {
  const matches = paths && matchGlobs(paths);
  return matches ? files.filter(({ path }) => matches(path)) : files;
}

/** Gathers what the loop's rule needs, and applies it. */
export async function assess(git: Git, run: Run, sighting: Sighting = sight(git, run)): Promise<Assessment> {
  const { change } = sighting;
  const thisTurn = run.rounds.filter(({ turn }) => turn === run.turn);
  const current = new Set(change.map(({ path }) => path));
  const stages: StageState<NamedStage>[] = [];
  for (const stage of change.length > 0 ? run.stages : []) {
    const own = ({ reviewer }: { reviewer: string }): boolean => reviewer === stage.reviewer;
    const approved = run.rounds.findLast((round) => own(round) && round.result === "approved")?.change ?? [];
    // A file that a reviewer's tests wrote over has left the change, but the lead did not undo it.
    const stillWork = approved.filter(({ path }) => current.has(path) || !Object.hasOwn(run.leftovers, path));
    stages.push({
      stage,
      lastVerdict: lastVerdict(run, stage.reviewer)?.result as StageState["lastVerdict"],
      verdicts: thisTurn.filter((round) => own(round) && hasVerdict(round)).length,
      unapproved: await kindOf(git, run, withinScope(stage, changeBetween(stillWork, change))),
    });
  }
  const failedReviews = thisTurn.filter((round) => !hasVerdict(round)).length;
  return {
    ...sighting,
    step: nextStep({ changed: change.length > 0, stages, failedReviews }),
    due: stages.filter(isDue).map(({ stage }) => stage),
  };
}

async function kindOf(git: Git, run: Run, files: FileChange[]): Promise<ChangeKind> {
  const keys = new Map(files.map(({ path, before, after }) => [path, `${before} ${after} ${path}`]));
  const known = (): ChangeKind => strongestKind([...keys.values()].map((key) => run.kinds[key] ?? "none"));
  if (known() === "code") return "code";
  const unknown = files.filter(({ path }) => !run.kinds[keys.get(path) as string]);
  for await (const { path, kind } of classifyChanges(git, unknown)) {
    run.kinds[keys.get(path) as string] = kind;
    if (kind === "code") break;
  }
  return known();
}
