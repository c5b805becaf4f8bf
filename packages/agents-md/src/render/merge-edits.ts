/** A short FNV-1a hash that ignores what Markdown formatters change: the bullet and white space. */
export function fingerprint(line: string): string {
  let hash = 0x811c9dc5;
  for (const char of line.replace(/^[*+]\s/, "- ").replace(/\s+/g, "")) {
    hash = Math.imul(hash ^ (char.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(36).slice(-5);
}

/** What a line is about: `Test` for "- Test: …", the first folder for a line of parts, or else the line itself. */
function subject(line: string): string {
  return line.replace(/\s+/g, " ").match(/^[-*+] (`[^`]+`|[^:`]+(?=:))/)?.[1] ?? fingerprint(line);
}

/**
 * Lays the user's edits over freshly generated lines. `prints` tells which of the `old` lines were
 * generated; every other line is the user's. It replaces the fresh line on the same subject, or else
 * stays below the line that it followed. A line that the user deleted stays out until its text changes.
 */
export function mergeEdits(fresh: string[], old: string[], prints: string[]): string[] {
  const generated = new Set(prints);
  const isGenerated = (line: string): boolean => generated.has(fingerprint(line));
  const subjects = new Set(fresh.filter(Boolean).map(subject));
  const mentions = new Map<string, number>();
  for (const about of old.filter(Boolean).map(subject)) mentions.set(about, (mentions.get(about) ?? 0) + 1);

  const kept = new Map<string, string>();
  const added = new Map<string, string[]>();
  let anchor = "";
  for (const [index, line] of old.entries()) {
    if (!line) continue;
    const about = subject(line);
    // Where several lines share a subject, the user's are additions and not a correction.
    if (subjects.has(about) && !kept.has(about) && (isGenerated(line) || mentions.get(about) === 1)) {
      anchor = about;
      kept.set(about, line);
    } else if (!isGenerated(line)) {
      const lines = added.get(anchor) ?? [];
      lines.push(...(old[index - 1] ? [line] : ["", line]));
      added.set(anchor, lines);
    }
  }

  const merged = fresh.flatMap((line) => {
    if (!line) return "";
    const before = kept.get(subject(line));
    if (before === undefined) return isGenerated(line) || mentions.has(subject(line)) ? [] : line;
    const isOutdated = isGenerated(before) && fingerprint(before) !== fingerprint(line);
    return [isOutdated ? line : before, ...(added.get(subject(line)) ?? [])];
  });
  return [...(added.get("") ?? []), "", ...merged]
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+|\n+$/g, "")
    .split("\n");
}
