import { existsSync } from "node:fs";
import { type Chat, loadChat, newTurn, saveChat, saveSubagent } from "./chat/chat";
import { needsEngine } from "./chat/needs-engine";
import { isGateText } from "./chat/way-out";
import type { Dialect, GateEvent, Payload, Reply } from "./dialects/dialect";
import { findRepository, type Repository } from "./disk/find-repository";
import { withLock } from "./disk/with-lock";
import { findLeadership } from "./find-leadership";
import { openRunPath, statePath } from "./layout";
import { describeFailure, reportFailure } from "./report-failure";

const REMEMBERED_EVENTS = 40;

export interface HookCall {
  dialect: Dialect;
  payload: Payload;
  event: GateEvent;
  /** The folder that this gate runs from. */
  gateFolder: string;
  now: Date;
}

/** Answers one event. It refuses nothing unless it has recorded that it did. */
export async function handleHook(call: HookCall): Promise<Reply> {
  const { event } = call;
  const repository = findRepository(event.cwd || ".");
  if (!repository) return {};
  try {
    // State is only ever replaced whole, so the usual event can be dismissed without the lock.
    if (isIdle(call, loadChat(repository, event.parent), repository)) return {};
    return await withLock(statePath(repository, "lock"), async () => {
      const chat = loadChat(repository, event.parent);
      const reply = await answer(call, chat, repository);
      saveChat(repository, chat);
      return reply;
    });
  } catch (error) {
    // The failure could not be recorded, so the turn's end may know nothing of it.
    const speaks = !event.agent && (event.type === "stop" || event.type === "before-tool");
    return speaks ? reportFailure(call, repository, describeFailure(error)) : {};
  }
}

function isIdle({ event, gateFolder }: HookCall, chat: Chat, repository: Repository): boolean {
  if (event.type === "prompt") return isGateText(event.text);
  const { owner, lead } = chat.turn;
  if (owner && owner !== gateFolder && existsSync(owner)) return true;
  if (chat.seen.some(([key]) => key === event.key)) return false;
  if (!needsEngine(event, chat, repository)) return true;
  const names = event.lead ?? lead;
  if (!names || existsSync(openRunPath(repository, chat.id))) return false;
  return !findLeadership(repository, gateFolder, names);
}

async function answer(call: HookCall, chat: Chat, repository: Repository): Promise<Reply> {
  const { event } = call;
  const earlier = chat.seen.find(([key]) => key === event.key);
  if (earlier) return { refuse: earlier[1] };
  if (isIdle(call, chat, repository)) return {};

  let reply: Reply = {};
  if (event.type === "prompt") {
    chat.turn = {
      ...newTurn(event.text, Number(call.payload.timestamp) || call.now.getTime()),
      lead: event.lead,
    };
  } else {
    try {
      if (event.type === "agent-start" && event.agent) saveSubagent(repository, event.agent.id, chat);
      const { respond } = await import("./engine/respond");
      reply = await respond({ ...call, chat, repository });
    } catch (error) {
      chat.turn.failure ??= describeFailure(error);
      chat.review = undefined;
      if (event.type === "stop") reply = await reportFailure(call, repository, chat.turn.failure);
    }
  }
  if (event.key)
    chat.seen = [
      ...chat.seen.slice(-REMEMBERED_EVENTS),
      reply.refuse ? [event.key, reply.refuse] : [event.key],
    ];
  return reply;
}
