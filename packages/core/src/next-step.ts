import type { Stage } from "./team";

export type ChangeKind = "none" | "comments" | "code";
export type Verdict = "approved" | "rejected";
export type Outcome = "approved" | "waived" | "abandoned" | "unresolved" | "unreviewed" | "paused";

/** Reviews that may fail or be void before the loop gives up, per prompt. */
export const MAX_FAILED_REVIEWS = 2;

export interface StageState {
  stage: Stage;
  lastVerdict: Verdict | undefined;
  /** Verdicts since the user's last prompt. */
  verdicts: number;
  /** How the run's change differs, within the stage's paths, from the one that the stage last approved. */
  unapproved: ChangeKind;
}

export interface LoopState {
  /** Whether the run has any change at all. */
  changed: boolean;
  stages: StageState[];
  /** Failed and void reviews since the user's last prompt. */
  failedReviews: number;
}

export type Step =
  | { kind: "done" }
  | { kind: "review"; stage: Stage }
  | { kind: "halt"; stage: Stage; cause: "rejected-at-cap" | "due-at-cap" | "failed-reviews" };

/** The loop's one rule. */
export function isDue({ stage, lastVerdict, unapproved }: StageState): boolean {
  return (
    lastVerdict === "rejected" || unapproved === "code" || (unapproved === "comments" && stage.on === "any")
  );
}

export function nextStep({ changed, stages, failedReviews }: LoopState): Step {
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
