import { existsSync } from "node:fs";
import type { GateEvent } from "../dialects/dialect";
import type { Repository } from "../disk/find-repository";
import { openRunPath } from "../layout";
import type { Chat } from "./chat";

/** Most events need nothing, and this says so before git or the rest of the gate is loaded. */
export function needsEngine(event: GateEvent, chat: Chat, repository: Repository): boolean {
  const { turn, review } = chat;
  const hasRun = (): boolean => existsSync(openRunPath(repository, chat.id));
  if (event.type === "stop") return turn.failure !== undefined || turn.waived || hasRun();
  if (event.type === "chat-end") return hasRun();
  if (turn.failure) return false;
  switch (event.type) {
    case "prompt":
      return false;
    case "notice":
      return review !== undefined || turn.notice !== undefined;
    case "before-tool":
      if (event.tool.kind === "finish") return hasRun();
      return event.tool.kind === "call" || !turn.entered || isReviewer(event, chat);
    case "after-tool":
      if (event.agent) return isReviewer(event, chat) || event.tool.id === review?.call.id;
      return event.tool.id === review?.call.id || turn.notice !== undefined;
    default:
      return true;
  }
}

/** Whether the event comes from the reviewer at work. */
export function isReviewer({ agent }: GateEvent, { review }: Chat): boolean {
  if (!agent || !review) return false;
  return review.agent ? review.agent === agent.id : agent.names.includes(review.call.target);
}
