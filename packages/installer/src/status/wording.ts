import { oneLine } from "@squad/core";
import type { RoundView, RunView } from "@squad/gate";

// What the terminal and Markdown views of a run have in common.

export const NO_RUNS = "No run has been recorded in this working tree.";

export const RESULTS: Record<RoundView["result"], string> = {
  approved: "approved",
  rejected: "changes required",
  failed: "failed",
  void: "void",
};

export function shorten(text: string, length: number): string {
  const characters = [...oneLine(text.slice(0, length * 20))];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** In local time, to the minute. */
export function started({ openedAt }: RunView): string {
  const date = new Date(openedAt);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}
