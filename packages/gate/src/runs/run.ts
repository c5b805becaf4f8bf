import type { ChangeKind, Outcome, Stage, Verdict } from "@squad/core";
import type { Entry, FileChange } from "../git/file-change";
import type { Base } from "../git/own-change";
import type { Snapshot } from "../git/snapshot";

export const RUN_VERSION = 1;

/** A stage, with its reviewer's display name. */
export type NamedStage = Stage & { name: string };

/** One call of a reviewer. */
export interface Round {
  id: string;
  reviewer: string;
  name: string;
  /** The stage's report name, and the N of the implementation that was reviewed. */
  report: string;
  number: number;
  turn: string;
  endedAt: string;
  /** What was reviewed. Emptied when the run closes. */
  change: FileChange[];
  summary: string;
  result: Verdict | "failed" | "void";
  answer: string;
  critical: string[];
  /** Why a failed or void round does not count. */
  fault?: string;
}

/** What a reviewer changed, with `before` as it should be. */
export interface Damage {
  files: FileChange[];
  /** Where HEAD was, if the reviewer moved it. */
  position?: Omit<Snapshot, "tree">;
}

/** The record of one request's changes. It holds all that is needed to judge it, with or without the team. */
export interface Run {
  version: typeof RUN_VERSION;
  id: string;
  chat: string;
  openedAt: string;
  updatedAt: string;
  /** The user's prompts, word for word. */
  requests: string[];
  /** The lead's display name. Absent until the host has said who leads the chat. */
  lead?: string;
  stages: NamedStage[];
  ignore: string[];
  /** The turn that last worked on the run. Only its rounds count towards a cap. */
  turn: string;
  base: Base;
  /** Files that a reviewer's commands created, as the reviewer left them. */
  leftovers: Record<string, Entry>;
  /** The run's change and the working tree, as last seen. */
  change: FileChange[];
  tree?: string;
  /** The same two as a later turn found them, until that turn has worked on the change. */
  atEntry?: { change: FileChange[]; tree: string };
  /** Set when another run opens: whether this one's change was still uncommitted then. */
  inTree?: boolean;
  /** Answers of the classifier, by path and versions. */
  kinds: Record<string, ChangeKind>;
  rounds: Round[];
  damages: Damage[];
  /** The name of the run's report folder, once it has one. */
  folder?: string;
  /** Absent while a turn is at work. */
  outcome?: Outcome;
  reason?: string;
}

export function hasVerdict({ result }: Round): boolean {
  return result === "approved" || result === "rejected";
}

export function lastVerdict(run: Run, reviewer: string): Round | undefined {
  return run.rounds.findLast((round) => round.reviewer === reviewer && hasVerdict(round));
}

/** The rejections that no approval has followed. */
export function openRejections(run: Run): Round[] {
  return run.stages
    .flatMap(({ reviewer }) => lastVerdict(run, reviewer) ?? [])
    .filter(({ result }) => result === "rejected");
}

/** A run that never saw a change, such as one opened by a shell command that only read. */
export function isBlank({ change, rounds }: Run): boolean {
  return change.length === 0 && rounds.length === 0;
}
