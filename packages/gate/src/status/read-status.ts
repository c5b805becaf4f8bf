import type { Outcome } from "@squad/core";
import { listPaths } from "../brief/list-paths";
import type { Repository } from "../disk/find-repository";
import { diffTrees } from "../git/file-change";
import { takeSnapshot } from "../git/snapshot";
import { assess, separateWork, sight } from "../runs/assess";
import { pendingFiles, uncommitted } from "../runs/other-runs";
import { reportFolder, reportName } from "../runs/reports";
import { hasVerdict, isBlank, openRejections, type Round, type Run } from "../runs/run";
import { gitFor, readRun, runPaths } from "../runs/run-store";

export interface RoundView extends Pick<Round, "number" | "result" | "critical" | "fault" | "endedAt"> {
  reviewer: string;
  /** The report's file name, for a round that counted. */
  report?: string;
}

export interface RunView {
  id: string;
  lead: string;
  request: string;
  openedAt: string;
  open: boolean;
  outcome: Outcome | "in progress";
  reason?: string;
  files: string[];
  rounds: RoundView[];
  openFindings: { reviewer: string; finding: string }[];
  reports?: string;
}

export interface Status {
  /** Whether the working tree is what the latest run approved, and holds nothing else that is unreviewed. */
  approved: boolean;
  latest?: RunView;
  /** The reviewers that the latest run still needs, in order. */
  due: string[];
  /** What stands against the working tree, apart from the latest run's own outcome. */
  problems: string[];
}

/** Every run, newest first. */
export function listRuns(repository: Repository): RunView[] {
  const open = openRuns(repository).filter((run) => !isBlank(run) || run.outcome === "unreviewed");
  const runs = [...open, ...runPaths(repository, "closed").map(readRun)];
  return runs.sort(newestFirst).map((run) => viewOf(run, open.includes(run)));
}

/** The latest run, judged against the working tree as it is now. Writes nothing but the gate's own objects. */
export async function readStatus(repository: Repository): Promise<Status> {
  const open = openRuns(repository);
  const candidates = [...open, ...runPaths(repository, "closed").slice(-1).map(readRun)].sort(newestFirst);
  for (const run of candidates) {
    const git = gitFor(repository, run);
    const now = takeSnapshot(git);
    const isOpen = open.includes(run);
    const assessment = isOpen ? await assess(git, run, sight(git, run, now)) : undefined;
    // A frozen run's chat has gone quiet, so what has changed since is not its doing.
    if (assessment?.change.length && (run.inTree === undefined || !isBlank(run)))
      run.change = assessment.change;
    if (isBlank(run) && run.outcome !== "unreviewed") continue;

    const latest = viewOf(run, isOpen);
    // A lead that commits before it ends its turn must get through a pre-commit hook.
    const passedInTurn = !run.outcome && assessment?.step.kind === "done" && assessment.change.length > 0;
    const drift =
      run.outcome === "approved" ? separateWork(run, diffTrees(git, run.tree, now.tree)).change : [];
    const others = open.filter((other) => other !== run);
    const dirty = others.length > 0 ? uncommitted(git, now) : new Map();
    const problems = [
      drift.length > 0 && `Changed since the approval: ${listPaths(drift)}.`,
      ...others.map((other) => {
        const pending = pendingFiles(other, dirty);
        const state = other.outcome ?? "in progress";
        return (
          pending.length > 0 &&
          `Another run is ${state}, and its changes are uncommitted: ${listPaths(pending)}.`
        );
      }),
    ].filter((problem) => problem !== false);
    const approved = (run.outcome === "approved" || passedInTurn) && problems.length === 0;
    const due = assessment?.due.map(({ name }) => name) ?? [];
    return { approved, latest, due, problems };
  }
  return { approved: false, due: [], problems: [] };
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

function viewOf(run: Run, open: boolean): RunView {
  const { id, lead = "Unknown lead", openedAt, outcome = "in progress", reason } = run;
  const rejections = outcome === "abandoned" ? [] : openRejections(run);
  return {
    id,
    lead,
    request: run.requests.join("\n\n"),
    openedAt,
    open,
    outcome,
    reason,
    files: run.change.map(({ path }) => path),
    rounds: run.rounds.map((round) => {
      const { number, name, result, critical, fault, endedAt } = round;
      return {
        number,
        reviewer: name,
        result,
        critical,
        fault,
        endedAt,
        report: hasVerdict(round) ? reportName(round) : undefined,
      };
    }),
    openFindings: rejections.flatMap(({ name, critical }) =>
      critical.map((finding) => ({ reviewer: name, finding })),
    ),
    reports: reportFolder(run),
  };
}
