import { HOSTS } from "@squad/core";
import type { Chat } from "../chat/chat";
import type { Facts, Inquiry } from "../dialects/dialect";
import type { Repository } from "../disk/find-repository";
import type { Leadership } from "../find-leadership";
import type { HookCall } from "../handle-hook";
import type { NamedStage } from "../runs/run";

/** One event, and everything around it. */
export interface Scene extends HookCall {
  repository: Repository;
  chat: Chat;
  /** Absent until the host has said who leads the chat. */
  team?: Leadership;
}

export function askHost(scene: Scene, asOf: Inquiry["asOf"], patient: boolean): Promise<Facts> {
  const { dialect, payload, chat } = scene;
  return dialect.facts({ payload, chat: chat.id, memory: chat.memory, asOf, patient });
}

export function stagesOf({ roster, lead }: Leadership): NamedStage[] {
  return (roster.stages[lead.id] ?? []).map((stage) => ({
    ...stage,
    name: roster.members.find(({ id }) => id === stage.reviewer)?.name ?? stage.reviewer,
  }));
}

/** The name by which the lead must call a stage's reviewer on this host. */
export function callName(
  { dialect }: Scene,
  { reviewer, name }: Pick<NamedStage, "reviewer" | "name">,
): string {
  return HOSTS[dialect.host].callName({ id: reviewer, name });
}
