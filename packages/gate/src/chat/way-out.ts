/** Starts every note from the gate to a model. The lead's profile tells it to look for this. */
export const MARK = "[squad]";

/** Ends every block. */
export const WAY_OUT = "Only the user can waive the review, by writing `squad: skip review`.";

/** Copilot hands a block's reason to the lead as if the user had typed it. */
export function isGateText(prompt: string): boolean {
  return prompt.trimStart().startsWith(MARK) && prompt.trimEnd().endsWith(WAY_OUT);
}

/** Whether the user asks for no review. Quoting the phrase, or the gate's own mention of it, is not asking. */
export function waivesReview(prompt: string): boolean {
  if (!/skip\s+review/i.test(prompt)) return false;
  const ownWords = prompt
    .split("```")
    .filter((_, index) => index % 2 === 0)
    .join("\n")
    .replace(/^>.*/gm, "")
    .replace(/\b(by writing|user writes|not|don['’]t|never)\s+(use\s+|write\s+)?[`"']?squad:/gi, "");
  return /\bsquad:\s*skip\s+review\b/i.test(ownWords);
}
