import { listPaths } from "../brief/list-paths";
import type { Repository } from "../disk/find-repository";
import { diffTrees } from "../git/file-change";
import type { Git } from "../git/git";
import { type Snapshot, takeSnapshot } from "../git/snapshot";
import { assess, separateWork, sight } from "../runs/assess";
import { pendingFiles, uncommitted } from "../runs/other-runs";
import { isBlank, type Run } from "../runs/run";
import { gitFor, isIntact, readRun, runPaths } from "../runs/run-store";
import { type RunView, viewOf } from "./run-view";

export interface Status {
  /** Whether the working tree is what the latest run approved, and holds nothing else that is unreviewed. */
  approved: boolean;
  latest?: RunView;
  /** The reviewers that the latest run still needs, in order. */
  due: string[];
  /** What stands against the working tree, apart from the latest run's own outcome. */
  problems: string[];
}

const SNAPSHOT_LOST = "This run's snapshot is gone, so the working tree cannot be compared with it.";

/** Every run, newest first. */
export function listRuns(repository: Repository): RunView[] {
  const open = openRuns(repository).filter(isWorthShowing);
  const runs = [...open, ...runPaths(repository, "closed").map(readRun)];
  return runs.sort(newestFirst).map((run) => viewOf(run, open.includes(run)));
}

/** The latest run, judged against the working tree as it is now. Writes nothing but the gate's own objects. */
export async function readStatus(repository: Repository): Promise<Status> {
  const open = openRuns(repository);
  const candidates = [...open, ...runPaths(repository, "closed").slice(-1).map(readRun)].sort(newestFirst);
  for (const run of candidates) {
    const isOpen = open.includes(run);
    const git = gitFor(repository, run);
    const now = takeSnapshot(git);
    const own = await (isOpen ? judgeOpen : judgeClosed)(git, run, now).catch((error) => {
      if (isIntact(repository, run)) throw error;
      return { approved: false, due: [], problems: [SNAPSHOT_LOST] };
    });
    if (!isWorthShowing(run)) continue;
    const others = open.filter((other) => other !== run);
    const problems = [...own.problems, ...unfinishedWork(git, others, now)];
    return { ...own, approved: own.approved && problems.length === 0, latest: viewOf(run, isOpen), problems };
  }
  return { approved: false, due: [], problems: [] };
}

/** Also brings the run's change up to date, in memory. */
async function judgeOpen(git: Git, run: Run, now: Snapshot): Promise<Status> {
  const { change, step, due } = await assess(git, run, sight(git, run, now));
  // What has changed since another run opened is not the doing of one that had changed nothing by then.
  if (change.length > 0 && (run.inTree === undefined || !isBlank(run))) run.change = change;
  // A lead that commits before it ends its turn must get through a pre-commit hook.
  const approved = !run.outcome && step.kind === "done" && change.length > 0;
  return { approved, due: due.map(({ name }) => name), problems: [] };
}

async function judgeClosed(git: Git, run: Run, now: Snapshot): Promise<Status> {
  const approved = run.outcome === "approved";
  const drift = approved ? separateWork(run, diffTrees(git, run.tree, now.tree)).change : [];
  return {
    approved,
    due: [],
    problems: drift.length > 0 ? [`Changed since the approval: ${listPaths(drift)}.`] : [],
  };
}

function unfinishedWork(git: Git, runs: Run[], now: Snapshot): string[] {
  const dirty = runs.length > 0 ? uncommitted(git, now) : new Map();
  return runs.flatMap((run) => {
    const pending = pendingFiles(run, dirty);
    const state = run.outcome ?? "in progress";
    return pending.length > 0
      ? `Another run is ${state}, and its changes are uncommitted: ${listPaths(pending)}.`
      : [];
  });
}

/** A run in which the gate failed may have a change that was never seen. */
function isWorthShowing(run: Run): boolean {
  return !isBlank(run) || run.outcome === "unreviewed";
}

/** A run with no lead may yet turn out to be another agent's chat. */
function openRuns(repository: Repository): Run[] {
  return runPaths(repository, "open")
    .map(readRun)
    .filter(({ lead, outcome }) => lead || outcome);
}

function newestFirst(a: Run, b: Run): number {
  return Date.parse(b.updatedAt) - Date.parse(a.updatedAt);
}
