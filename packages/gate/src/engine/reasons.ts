import { MAX_FAILED_REVIEWS, type Step } from "@squad/core";
import { lastVerdict, type NamedStage, type Run } from "../runs/run";

export function haltReason({ cause, stage }: Step<NamedStage> & { kind: "halt" }): string {
  const rounds = `${stage.maxIterations} round${stage.maxIterations === 1 ? "" : "s"}`;
  if (cause === "rejected-at-cap") return `${stage.name} still requires changes after ${rounds}.`;
  if (cause === "due-at-cap") return `The files changed again after ${stage.name} had used its ${rounds}.`;
  return `${MAX_FAILED_REVIEWS} reviews failed or were void, so the loop stopped with ${stage.name} still due.`;
}

export function approvalReason(run: Run): string {
  const names = run.stages.filter(({ reviewer }) => lastVerdict(run, reviewer)).map(({ name }) => name);
  const last = names.pop();
  return last
    ? `${names.length > 0 ? `${names.join(", ")} and ` : ""}${last} approved it.`
    : "No stage had anything to review.";
}
