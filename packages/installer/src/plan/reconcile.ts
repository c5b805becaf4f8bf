import { isUtf8 } from "node:buffer";
import { parseFrontMatter } from "@squad/core";
import { plainText, sameContent, withLineEndsOf } from "../text/same-content";
import type { Change, Choice, Obstacle } from "./plan";

/** The three sides of one editable file. Any may be absent. */
export interface Sides {
  path: string;
  live?: Buffer;
  base?: string;
  next?: string;
}

export interface Outcome {
  change?: Change;
  obstacle?: Obstacle;
  /** What the lock records afterwards. Absent when the file is not Squad's. */
  base?: string;
  /** Whether the user's choice to keep the file settled an obstacle. */
  kept?: true;
}

export async function reconcile({ path, live, base, next }: Sides, choice?: Choice): Promise<Outcome> {
  const write = (text: string | undefined, more: Partial<Change> = {}): Outcome => ({
    change: { path, before: live, after: text && withLineEndsOf(live, text), kind: "text", ...more },
    base: next,
  });
  if (!live) return next === undefined ? {} : write(next);
  const holds = (text: string | undefined): boolean => text !== undefined && sameContent(path, live, text);
  if (holds(next)) return { base: next };
  if (holds(base)) return write(next);
  if (choice === "force") return write(next, { backup: true });
  if (base === next) return { base };

  const stuck = (obstacle: Obstacle): Outcome =>
    choice === "keep" ? { base: next, kept: true } : { obstacle, base };
  if (base === undefined) return stuck({ reason: "foreign" });
  if (next === undefined) return stuck({ reason: "dropped" });
  if (!isUtf8(live)) return stuck({ reason: "not-utf8" });

  const { mergeText } = await import("../text/merge-text");
  const yours = plainText(live);
  const { text, clean } = mergeText(yours, base, next);
  // Two edits far apart can still add the same key, and a host would drop the agent.
  if (!clean || (parses(path, yours) && !parses(path, text)))
    return stuck({ reason: "conflict", attempt: text });
  return holds(text) ? { base: next } : write(text, { kind: "merged" });
}

function parses(path: string, text: string): boolean {
  if (!path.endsWith(".json")) return parseFrontMatter(text).ok;
  try {
    return Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}
