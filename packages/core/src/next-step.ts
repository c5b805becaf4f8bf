import type { Stage } from "./team";

export type ChangeKind = "none" | "comments" | "code";
export type Verdict = "approved" | "rejected";
export type Outcome = "approved" | "waived" | "abandoned" | "unresolved" | "unreviewed" | "paused";

/** Reviews that may fail or be void before the loop gives up, per prompt. */
export const MAX_FAILED_REVIEWS = 2;

export interface StageState<S extends Stage = Stage> {
  stage: S;
  lastVerdict: Verdict | undefined;
  /** Verdicts since the user's last prompt. */
  verdicts: number;
  /** How the run's change differs, within the stage's paths, from the one that the stage last approved. */
  unapproved: ChangeKind;
}

export interface LoopState<S extends Stage = Stage> {
  /** Whether the run has any change at all. */
  changed: boolean;
  stages: StageState<S>[];
  /** Failed and void reviews since the user's last prompt. */
  failedReviews: number;
}

export type Step<S extends Stage = Stage> =
  | { kind: "done" }
  | { kind: "review"; stage: S }
  | { kind: "halt"; stage: S; cause: "rejected-at-cap" | "due-at-cap" | "failed-reviews" };

/** The loop's one rule. */
export function isDue({ stage, lastVerdict, unapproved }: StageState): boolean {
  return (
    lastVerdict === "rejected" || unapproved === "code" || (unapproved === "comments" && stage.on === "any")
  );
}

export function nextStep<S extends Stage>({ changed, stages, failedReviews }: LoopState<S>): Step<S> {
  const due = changed ? stages.filter(isDue) : [];
  const [first] = due;
  if (!first) return { kind: "done" };

  const atCap = ({ stage, verdicts }: StageState): boolean => verdicts >= stage.maxIterations;
  const exhausted = due.find((state) => atCap(state) && state.lastVerdict === "rejected");
  if (exhausted) return { kind: "halt", stage: exhausted.stage, cause: "rejected-at-cap" };
  if (atCap(first)) return { kind: "halt", stage: first.stage, cause: "due-at-cap" };
  if (failedReviews >= MAX_FAILED_REVIEWS)
    return { kind: "halt", stage: first.stage, cause: "failed-reviews" };
  return { kind: "review", stage: first.stage };
}

/** The strongest of some kinds of change. */
export function strongestKind(kinds: ChangeKind[]): ChangeKind {
  return kinds.includes("code") ? "code" : kinds.includes("comments") ? "comments" : "none";
}
