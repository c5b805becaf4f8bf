import type { Verdict } from "@squad/core";
import { criticalFindings } from "./critical-findings";
import { proseLines } from "./prose-lines";

export type Reading = { verdict: Verdict; critical: string[] } | { verdict: undefined; fault: string };

const LABEL =
  /^(?:(?:my|the|final|overall|review|code|comment)\s+){0,3}(?:verdict|result|status|decision|conclusion|outcome|review|overall)(?:\s+is\b|\s*[:=|—–-])\s*/i;
const SUBJECT = /^(?:the|this)\s+(?:change|implementation|work)\s+is\s+/i;
const APPROVAL = /^(?:APPROVED\b|approved(?=\s*(?:$|[^\w\s]|with\b)))/;
const REJECTION = /^changes[ _-](?:required|requested)\b/i;
/** An approval that hangs on something is not one yet. */
const CONDITION =
  /\?|\b(?:if|once|unless|until|pending|provided|providing|after|when|assuming|subject|condition\w*|except|only|but|or)\b|^\W*(?:no|false|not)\W*$/i;
const NEGATION = /\b(?:not|never|cannot be|can't be|isn't|no longer)\s+(?:yet\s+|be\s+)?approved\b/i;

/** Reads a verdict as models write it. Whatever is in doubt is not an approval. */
export function readVerdict(answer: string): Reading {
  const lines = proseLines(answer);
  const plain = lines.map(({ plain }) => plain);
  const claims = plain.flatMap((line) => line.split(/(?<=[.!])\s+/)).map(claimIn);
  const approves = claims.some(
    (claim) => APPROVAL.test(claim) && !CONDITION.test(claim.slice("approved".length)),
  );
  const rejects = claims.some(
    (claim) => REJECTION.test(claim) && !/^\S+.\S+\W+(?:none|no|0|n\/a)\W*$/i.test(claim),
  );
  const critical = criticalFindings(lines);

  if (
    rejects &&
    !claims.some((claim) => APPROVAL.test(claim) || /^changes.required\W+(or\s+)?approved/i.test(claim))
  ) {
    return { verdict: "rejected", critical };
  }
  if (!approves && !rejects) return { verdict: undefined, fault: "it has no clear verdict" };
  if (rejects || plain.some((line) => NEGATION.test(line) || /(?<!NO )CHANGES REQUIRED/.test(line))) {
    return { verdict: undefined, fault: "it both approves and rejects" };
  }
  if (critical.length > 0) return { verdict: undefined, fault: "it approves but lists a Critical finding" };
  return { verdict: "approved", critical };
}

/** A sentence without what may lead up to its verdict. */
function claimIn(sentence: string): string {
  const bare = (text: string): string => text.replace(/^[^\p{L}\p{N}"'“‘~]+/u, "");
  return bare(bare(sentence).replace(LABEL, "").replace(SUBJECT, "")).replace(/^Approved/, "approved");
}
