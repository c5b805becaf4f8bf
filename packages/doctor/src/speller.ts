import { distance } from "fastest-levenshtein";

/** What is left of a name without its case and punctuation. */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]/g, "");
}

/** Gives the known name that a word is a misspelling of. */
export type Speller = (word: string) => string | undefined;

/**
 * Allows one slip: a letter added, lost or changed, or two swapped. That is stricter than a suggestion for a
 * name that is surely wrong, because most unknown keys and tools are meant. `key` is how the host looks a name up.
 */
export function speller(names: string[], key: (name: string) => string = (name) => name): Speller {
  let byLength: Map<string, string>[] | undefined;
  let known: Set<string> | undefined;
  const answers = new Map<string, string | undefined>();

  function guess(typed: string): string | undefined {
    byLength ??= groupByLength(names);
    const exact = byLength[typed.length]?.get(typed);
    if (exact) return exact;
    for (const length of [typed.length, typed.length + 1, typed.length - 1]) {
      if (Math.max(length, typed.length) < 4) continue;
      for (const [meant, name] of byLength[length] ?? []) if (isSlip(typed, meant)) return name;
    }
  }

  return (word) => {
    known ??= new Set(names.map(key));
    if (known.has(key(word))) return undefined;
    if (!answers.has(word)) answers.set(word, guess(squash(word)));
    return answers.get(word);
  };
}

function groupByLength(names: string[]): Map<string, string>[] {
  const groups: Map<string, string>[] = [];
  for (const name of names) {
    const squashed = squash(name);
    const group = groups[squashed.length] ?? new Map();
    if (!group.has(squashed)) groups[squashed.length] = group.set(squashed, name);
  }
  return groups;
}

function isSlip(typed: string, meant: string): boolean {
  // One slip cannot change both ends, and this test is far cheaper than the distance.
  if (typed[0] !== meant[0] && typed.at(-1) !== meant.at(-1)) return false;
  const edits = distance(typed, meant);
  return edits === 1 || (edits === 2 && [...typed].sort().join() === [...meant].sort().join());
}
