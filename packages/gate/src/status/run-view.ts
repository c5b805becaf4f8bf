import type { Outcome } from "@squad/core";
import { reportFolder, reportName } from "../runs/reports";
import { hasVerdict, openRejections, type Round, type Run } from "../runs/run";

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

export function viewOf(run: Run, open: boolean): RunView {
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
