import { existsSync, readFileSync } from "node:fs";
import type { Repository } from "../disk/find-repository";
import { writeAtomic } from "../disk/write-atomic";
import type { FileChange } from "../git/file-change";
import type { Snapshot } from "../git/snapshot";
import { chatPath } from "../layout";
import { newId } from "../new-id";
import type { Damage, NamedStage } from "../runs/run";
import { waivesReview } from "./way-out";

const CHAT_VERSION = 1;
const MAX_NESTING = 256;

export interface Call {
  id: string;
  target: string;
  message: string;
}

/** A reviewer at work. */
export interface Review {
  id: string;
  stage: NamedStage;
  turn: string;
  call: Call;
  /** Known once the subagent has started. */
  agent?: string;
  /** What is under review. Absent when the reviewer is only asked for an opinion, which is not filed. */
  change?: FileChange[];
  /** The working tree before each of the reviewer's commands that is still running. */
  commands: Record<string, Snapshot>;
  damage: Damage;
  handedBack?: string;
  askedAgain?: true;
}

/** From one prompt of the user's to the next. */
export interface Turn {
  id: string;
  startedAt: number;
  request: string;
  waived: boolean;
  /** The names of the agent that the user picked, once known. */
  lead?: string[];
  /** The folder of the gate that handles this turn, when the user's and the repository's both fire. */
  owner?: string;
  /** Whether a run has seen the working tree as it was before this turn could write. */
  entered?: true;
  blocks: number;
  /** Blocks since the last review. */
  ignoredBlocks: number;
  /** Calls to agents under names that the gate cannot read until they start. */
  calls: Call[];
  /** Which of the run's damages is still to be restored. */
  damage?: number;
  /** Set when the lead has sent the damage to review as its own work. The user is still told how to undo it. */
  keepsDamage?: boolean;
  /** What the lead is told at the next chance. */
  notice?: string;
  finishMessage?: string;
  /** Once the gate has failed it stands aside, and says so when the turn ends. */
  failure?: string;
}

/** Short-lived state of one chat. Losing it costs at most a turn: the run's record is kept apart. */
export interface Chat {
  version: typeof CHAT_VERSION;
  id: string;
  turn: Turn;
  review?: Review;
  /** Recent events' keys, each with the refusal that it got. */
  seen: [key: string, refusal?: string][];
  /** The reviewer that each alias has turned out to be, or "" for any other agent. */
  aliases: Record<string, string>;
  memory: Record<string, unknown>;
}

export function newTurn(request: string, startedAt: number): Turn {
  const id = newId(startedAt);
  return { id, startedAt, request, waived: waivesReview(request), blocks: 0, ignoredBlocks: 0, calls: [] };
}

/** Finds the chat that `id` is, or that the subagent `id` works in. */
export function loadChat(repository: Repository, id: string, depth = 0): Chat {
  const path = chatPath(repository, id);
  const fresh: Chat = { version: CHAT_VERSION, id, turn: newTurn("", 0), seen: [], aliases: {}, memory: {} };
  if (!existsSync(path)) return fresh;
  try {
    const stored = JSON.parse(readFileSync(path, "utf8"));
    if (stored.within && depth < MAX_NESTING) return loadChat(repository, stored.within, depth + 1);
    if (stored.version === CHAT_VERSION && stored.turn.id && stored.seen) return stored;
  } catch {}
  return { ...fresh, turn: { ...fresh.turn, failure: `${path} could not be read.` } };
}

export function saveChat(repository: Repository, chat: Chat): void {
  writeAtomic(chatPath(repository, chat.id), JSON.stringify(chat));
}

/** A nested subagent's events name only the subagent that started it. */
export function saveSubagent(repository: Repository, agent: string, chat: Chat): void {
  if (agent !== chat.id) writeAtomic(chatPath(repository, agent), JSON.stringify({ within: chat.id }));
}
