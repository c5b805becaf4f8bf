import type { Reply } from "./dialects/dialect";
import type { Repository } from "./disk/find-repository";
import { findLeadership } from "./find-leadership";
import type { HookCall } from "./handle-hook";
import { isSwitchedOff } from "./switched-off";

export function describeFailure(error: unknown): string {
  const { message, hint } = error as Error & { hint?: string };
  return [message, hint].filter(Boolean).join(" ");
}

export function failureMessage(cause: string): string {
  return `Squad: unreviewed. The gate failed, so nothing in this turn counts as approved. ${cause}`;
}

/** Tells the user, unless the chat is known to be none of the gate's business. Needs no state. */
export async function reportFailure(call: HookCall, repository: Repository, cause: string): Promise<Reply> {
  const concerned = await isConcerned(call, repository).catch(() => true);
  return concerned ? { message: failureMessage(cause) } : {};
}

async function isConcerned(
  { dialect, payload, event, gateFolder }: HookCall,
  repository: Repository,
): Promise<boolean> {
  if (await isSwitchedOff(repository, gateFolder)) return false;
  const { lead } = await dialect.facts({
    payload,
    chat: event.parent,
    memory: {},
    asOf: "now",
    patient: true,
  });
  return !lead || findLeadership(repository, gateFolder, lead) !== undefined;
}
