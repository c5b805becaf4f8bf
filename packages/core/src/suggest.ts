import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a misspelling of. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const limit = Math.max(1, Math.min(3, Math.floor(word.length / 2)));
  return [...candidates]
    .map((candidate) => ({ candidate, edits: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= limit)
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}

/** A sentence that offers the near miss or, failing that, every choice. */
export function suggest(word: string, candidates: Iterable<string>): string {
  const choices = [...candidates];
  const match = closest(word, choices);
  if (match) return `Did you mean "${match}"?`;
  return choices.length > 0 ? `Choose from: ${choices.join(", ")}.` : "There is none to choose from.";
}
