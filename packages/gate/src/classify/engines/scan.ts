import type { Span } from "../span";

export interface TokenPattern {
  kind: Span["kind"];
  pattern: RegExp;
  /** As in Prism: the first group is what must come before the token, and is not part of it. */
  lookbehind?: boolean;
}

/**
 * Takes whichever token starts first, as a compiler does; of two that start together, the one listed first.
 * Prism's own loop runs each pattern over the whole text in turn, so a "/*" in a string can cost it its place.
 */
export function scan(text: string, patterns: TokenPattern[]): Span[] {
  const finders = patterns.map((pattern) => finder(text, pattern));
  const spans: Span[] = [];
  for (;;) {
    const offset = spans.at(-1)?.end ?? 0;
    let first: Span | undefined;
    for (const find of finders) {
      const span = find(offset);
      if (span && (!first || span.start < first.start)) first = span;
    }
    if (!first) return spans;
    spans.push(first);
  }
}

/** Finds a pattern's next token, and searches again only once that has been passed. */
function finder(
  text: string,
  { kind, pattern, lookbehind }: TokenPattern,
): (offset: number) => Span | undefined {
  const search = new RegExp(pattern, `${pattern.flags.replace("g", "")}g`);
  let next: Span | undefined = { kind, start: -1, end: -1 };
  return (offset) => {
    search.lastIndex = lookbehind ? Math.max(0, offset - 1) : offset;
    while (next && (next.start < offset || next.start === next.end)) {
      const match = search.exec(text);
      if (match) {
        next = { kind, start: match.index + ((lookbehind && match[1]?.length) || 0), end: search.lastIndex };
        search.lastIndex = match.index + 1;
      } else next = undefined;
    }
    return next;
  };
}
