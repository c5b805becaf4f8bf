import type { Verdict } from "@squad/core";
import { criticalFindings } from "./critical-findings";
import { type ProseLine, proseLines } from "./prose-lines";

export type Reading = { verdict: Verdict; critical: string[] } | { verdict: undefined; fault: string };

const LABEL =
  /^(?:(?:my|the|final|overall|review|code|comment)\s+){0,3}(?:verdict|result|status|decision|conclusion|outcome|review|overall)(?:\s+is\b|\s*[:=|—–-])\s*/i;
const SUBJECT = /^(?:the|this)\s+(?:change|implementation|work)\s+is\s+/i;
const APPROVAL = /^(?:APPROVED\b|approved(?=\s*(?:$|[^\w\s]|with\b)))/;
/** An approval that hangs on something is not one yet. */
const CONDITION =
  /\?|\b(?:if|once|unless|until|pending|provided|providing|after|when|assuming|subject|condition\w*|except|only|but|or)\b|^\W*(?:no|false|not)\W*$/i;
/** Not as the label of an empty list, as in "Changes required: none". */
const REJECTION = /^changes[ _-](?:required|requested)\b(?!\W+(?:none|no|0|n\/a)\W*$)/i;
const BOTH_OFFERED = /^changes.required\W+(?:or\s+)?approved/i;
/** Words that take an approval back, wherever they stand. */
const RETRACTIONS = [
  /\b(?:not|never|cannot be|can't be|isn't|no longer)\s+(?:yet\s+|be\s+)?approved\b/i,
  /(?<!NO )CHANGES REQUIRED|^[^\w\n]*(?:Verdict[^\w\n]+)?REJECTED\b/m,
];
/** A Minor finding is about the code, and may use any word. */
const MINOR = /^\W*minor\b/i;

/** Reads a verdict as models write it. Whatever is in doubt is not an approval. */
export function readVerdict(answer: string): Reading {
  const lines = proseLines(answer);
  const critical = criticalFindings(lines);
  const remarks = lines.filter(({ plain }) => !MINOR.test(plain));
  const claims = claimsIn(remarks);
  const rejects = claims.some((claim) => REJECTION.test(claim));
  if (rejects && !claims.some((claim) => APPROVAL.test(claim) || BOTH_OFFERED.test(claim))) {
    return { verdict: "rejected", critical };
  }

  const approves = claimsIn(remarks.filter(({ kind }) => kind !== "below-quote")).some(
    (claim) => APPROVAL.test(claim) && !CONDITION.test(claim.slice("approved".length)),
  );
  if (!approves && !rejects) return { verdict: undefined, fault: "it has no clear verdict" };
  const whole = remarks.map(({ plain }) => plain).join("\n");
  if (rejects || RETRACTIONS.some((retraction) => retraction.test(whole))) {
    return { verdict: undefined, fault: "it both approves and rejects" };
  }
  if (critical.length > 0) return { verdict: undefined, fault: "it approves but lists a Critical finding" };
  return { verdict: "approved", critical };
}

/** Each sentence, without what may lead up to a verdict. */
function claimsIn(lines: ProseLine[]): string[] {
  const bare = (text: string): string => text.replace(/^[^\p{L}\p{N}"'“‘~]+/u, "");
  return lines
    .flatMap(({ plain }) => plain.split(/(?<=[.!])\s+/))
    .map((sentence) => bare(bare(sentence).replace(LABEL, "").replace(SUBJECT, "")))
    .map((claim) => claim.replace(/^Approved/, "approved"));
}
