import { expect, it } from "vitest";
import { nextStep } from "../src/next-step";

const state = (reviewer, on, more) => ({
  stage: { reviewer, on, report: reviewer, maxIterations: 2 },
  lastVerdict: undefined,
  verdicts: 0,
  unapproved: "none",
  ...more,
});
const code = { unapproved: "code" };
const comments = { unapproved: "comments" };
const rejected = { lastVerdict: "rejected", verdicts: 1 };

it.each([
  ["a change of code", code, code, 0, "review owl"],
  ["a change of comments", comments, comments, 0, "review cat"],
  ["nothing unapproved", {}, {}, 0, "done"],
  ["a rejection with no change since", rejected, code, 0, "review owl"],
  ["a code change after Cat's rejection", code, rejected, 0, "review owl"],
  ["a rejection at the cap", { ...rejected, verdicts: 2 }, code, 0, "halt owl rejected-at-cap"],
  ["a later stage's rejection at its cap", code, { ...rejected, verdicts: 2 }, 0, "halt cat rejected-at-cap"],
  [
    "a stage due again at its cap",
    { ...code, lastVerdict: "approved", verdicts: 2 },
    code,
    0,
    "halt owl due-at-cap",
  ],
  ["an approval at the cap", { lastVerdict: "approved", verdicts: 2 }, code, 0, "review cat"],
  ["one failed review", code, code, 1, "review owl"],
  ["two failed reviews", code, code, 2, "halt owl failed-reviews"],
])("%s", (_, owl, cat, failedReviews, expected) => {
  const stages = [state("owl", "code", owl), state("cat", "any", cat)];
  const { kind, stage, cause } = nextStep({ changed: true, stages, failedReviews });
  expect([kind, stage?.reviewer, cause].filter(Boolean).join(" ")).toBe(expected);
  expect(nextStep({ changed: false, stages, failedReviews })).toEqual({ kind: "done" });
});
