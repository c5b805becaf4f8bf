import { type FrontMatter, normalizeText, parseFrontMatter } from "@squad/core";

/** Claude Code forgives what YAML does not, so this makes the same repairs before it gives up. */
export function parseClaudeFrontMatter(source: string): FrontMatter {
  const strict = parseIndented(source);
  if (strict.ok ? !strict.header.includes("---") : strict.fault === "too-large") return strict;
  const text = normalizeText(source);
  const opening = /^---[ \t]*\n/.exec(text)?.[0];
  // The header ends at the next three dashes, even in the middle of a line.
  const end = opening ? text.indexOf("---", opening.length) : -1;
  if (!opening || end < 0) return strict;

  const lines = text.slice(opening.length, end).split("\n");
  const parse = (header: string[]): FrontMatter =>
    parseIndented(`---\n${header.join("\n")}\n---\n${text.slice(end + 3)}`);
  const distinct = withoutRepeatedKeys(lines);
  const untouched = parse(distinct);
  if (untouched.ok) return untouched;
  const repaired = parse(distinct.map(quoteValue));
  return repaired.ok || strict.ok ? repaired : strict;
}

/** Unlike Copilot's parser, this host's wants a quoted text or a list in brackets indented where it runs on. */
function parseIndented(text: string): FrontMatter {
  const parsed = parseFrontMatter(text);
  const lines = parsed.ok ? parsed.header.split("\n") : [];
  const index = lines.findIndex((line) => /^[^\s#\]},-]/.test(line) && !/:(\s|$)/.test(line));
  if (index < 0) return parsed;
  return {
    ok: false,
    fault: "syntax",
    line: index + 2,
    message: "a value runs on in a line that is not indented",
  };
}

/** The last of a repeated key wins. Earlier ones are blanked, which keeps the line numbers. */
function withoutRepeatedKeys(lines: string[]): string[] {
  const keys = lines.map((line) => /^([\w-]+):(\s|$)/.exec(line)?.[1]);
  const last = new Map(keys.map((key, index) => [key, index]));
  let repeated = false;
  return lines.map((line, index) => {
    if (keys[index]) repeated = last.get(keys[index]) !== index;
    return repeated ? "" : line;
  });
}

function quoteValue(line: string): string {
  const [, key, value = ""] = /^([a-z_-]+):\s+(\S.*)$/i.exec(line) ?? [];
  const isQuoted = /^(["']).*\1$/.test(value);
  return !isQuoted && /[{}[\]*&#!|>%@`\p{Cc}]|: /u.test(value) ? `${key}: ${JSON.stringify(value)}` : line;
}
