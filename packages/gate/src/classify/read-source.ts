import type { Language } from "./languages/language";
import { Doubt } from "./read-version";
import { indentBefore, type Span } from "./span";

/** A file as one engine reads it, once the guards have had their say. Adjacent line comments are one span. */
export interface Source {
  text: string;
  spans: Span[];
}

export function readSource(text: string, tokens: Span[], language: Language): Source {
  const vetted = tokens.map((span) => (span.kind === "comment" ? vetComment(text, span, language) : span));
  const guarded = withVerbatim(text, vetted, language.verbatim);
  if (language.strayText && hasStrayText(text, guarded, language.strayText))
    throw new Doubt("does not tokenise");
  return { text, spans: mergeAdjacent(text, language.docstrings?.(text, guarded) ?? guarded) };
}

/** Highlighters are generous. What does not look like a whole comment of this language is kept as it is. */
function vetComment(text: string, span: Span, { comment }: Language): Span {
  const raw = text.slice(span.start, span.end);
  const start = span.end - raw.trimStart().length;
  const end = Math.max(start, span.start + raw.trimEnd().length);
  comment.lastIndex = start;
  const match = comment.exec(text)?.[0].trimEnd();
  return match?.length === end - start ? { kind: "comment", start, end } : { ...span, kind: "literal" };
}

/** Makes a literal of each verbatim region, together with every span that reaches into it. */
function withVerbatim(text: string, spans: Span[], patterns: RegExp[]): Span[] {
  const regions = patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ index, 0: match, groups }): Span => {
      return { kind: "literal", start: index, end: index + (groups?.region ?? match).length };
    }),
  );
  const merged: Span[] = [];
  for (const span of [...spans, ...regions].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start < last.end)
      Object.assign(last, { kind: "literal", end: Math.max(last.end, span.end) });
    else if (span.end > span.start) merged.push({ ...span });
  }
  return merged;
}

function hasStrayText(text: string, spans: Span[], stray: RegExp): boolean {
  const ends = [0, ...spans.map(({ end }) => end)];
  return ends.some((end, index) => stray.test(text.slice(end, spans[index]?.start)));
}

/** These make one document even across blank lines. */
function isDocLine(text: string, { start }: Span): boolean {
  return text.startsWith("///", start) || text.startsWith("//!", start);
}

function mergeAdjacent(text: string, spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans) {
    const last = merged.at(-1);
    const continues =
      span.kind === "comment" &&
      last?.kind === "comment" &&
      !(span.required || last.required) &&
      text[last.start] === text[span.start] &&
      (isDocLine(text, last) && isDocLine(text, span) ? /^\s+$/ : /^[ \t]*\n[ \t]*$/).test(
        text.slice(last.end, span.start),
      ) &&
      indentBefore(text, last.start) !== undefined;
    if (continues) last.end = span.end;
    else merged.push({ ...span });
  }
  return merged;
}
