/** The source of a pattern for a bracket and its partner, with others nested up to `depth` deep between them. */
export function balanced(pair: "()" | "{}", depth = 3): string {
  const inner = depth > 0 ? `|${balanced(pair, depth - 1)}` : "";
  return `\\${pair[0]}(?:[^${pair}]${inner})*\\${pair[1]}`;
}
