import { oneLine } from "@squad/core";
import type { RoundView, RunView, Status } from "@squad/gate";
import type { Colors } from "../cli/context";
import { count, NO_RUNS, RESULTS, shorten, started } from "./wording";

type State = RoundView["result"] | RunView["outcome"];

const MARKS: Partial<Record<State, [mark: string, color: "green" | "red" | "yellow"]>> = {
  approved: ["✓", "green"],
  rejected: ["✗", "red"],
  unresolved: ["✗", "red"],
  unreviewed: ["✗", "red"],
  failed: ["!", "yellow"],
  void: ["!", "yellow"],
};
const STATE_WIDTH = 16;

/** The latest run, round by round. */
export function timeline({ latest: run, due, problems }: Status, colors: Colors): string {
  if (!run) return NO_RUNS;
  const { bold, dim } = colors;
  const names = [...run.rounds.map(({ reviewer }) => reviewer), ...due].map(oneLine);
  const width = Math.max(...names.map((name) => name.length));
  const row = (number: number | "", name: string, rest: string): string =>
    `${dim(String(number).padStart(3))}  ${oneLine(name).padEnd(width)}  ${rest}`;

  const rounds = run.rounds.flatMap(({ number, reviewer, result, report, critical, fault }) => [
    row(
      number,
      reviewer,
      `${state(result, RESULTS[result], colors)}  ${dim(oneLine(report ?? fault ?? ""))}`,
    ),
    ...critical.map((finding) => row("", "", `${dim("│")} ${shorten(finding, 300)}`)),
  ]);
  const waiting = due.map((name, index) => row("", name, dim(index === 0 ? "○ due now" : "○ due next")));
  return [
    [bold(shorten(run.request, 100)), dim(facts(run).join(" · "))],
    [...rounds, ...waiting],
    [
      `${bold(state(run.outcome, run.outcome, colors, 0))}  ${oneLine(run.reason ?? "")}`.trimEnd(),
      ...warnings(problems, colors),
      ...(run.reports ? [dim(`Reports: ${oneLine(run.reports)}`)] : []),
    ],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function runList(runs: RunView[], { latest, problems }: Status, colors: Colors): string {
  const rows = runs.map((run) =>
    [
      colors.dim(started(run)),
      state(run.outcome, run.outcome, colors, "in progress".length),
      count(run.rounds.length, "review").padEnd(10),
      shorten(run.request, 60),
    ].join("  "),
  );
  return latest ? [...rows, ...warnings(problems, colors)].join("\n") : NO_RUNS;
}

function facts(run: RunView): string[] {
  return [oneLine(run.lead), started(run), count(run.files.length, "file")];
}

function state(kind: State, label: string, colors: Colors, width = STATE_WIDTH): string {
  const [mark, color] = MARKS[kind] ?? ["○", "yellow"];
  return colors[color](`${mark} ${label.padEnd(width)}`);
}

function warnings(problems: string[], { yellow }: Colors): string[] {
  return problems.map((problem) => yellow(`! ${oneLine(problem)}`));
}
