import { renameSync } from "node:fs";
import { SquadError } from "@squad/core";
import type { Git } from "../git/git";
import { markHistory } from "../git/history";
import { takeSnapshot } from "../git/snapshot";
import { openRunPath } from "../layout";
import { newId } from "../new-id";
import { type Sighting, sight } from "../runs/assess";
import { findPredecessor, settleOtherRuns, uncommitted } from "../runs/other-runs";
import { RUN_VERSION, type Run } from "../runs/run";
import {
  closeRun,
  discardRun,
  findOpenRun,
  gitFor,
  readableRuns,
  runPaths,
  saveRun,
} from "../runs/run-store";
import { type Scene, stagesOf } from "./scene";

export interface Current {
  run: Run;
  git: Git;
}

/** The chat's open run, under the team's present rules. */
export function currentRun(scene: Scene): Current | undefined {
  const run = findOpenRun(scene.repository, scene.chat.id);
  if (run) return withRules(scene, run);
  if (scene.chat.turn.entered) throw new SquadError("lost-run", "This run's record has been deleted.");
  return undefined;
}

/** Called before the turn can write: opens a run, or notes how the open one stood. */
export function enterRun(scene: Scene): Current {
  const existing = currentRun(scene);
  if (existing && scene.chat.turn.entered) return existing;
  const current = existing ?? openRun(scene);
  if (existing) {
    const { change, now } = sight(existing.git, existing.run);
    existing.run.atEntry = { change, tree: now.tree };
  }
  saveRun(scene.repository, current.run);
  scene.chat.turn.entered = true;
  return current;
}

/** Makes this turn the one that works on the run, which gives each stage its rounds afresh. */
export function engage({ chat: { turn }, now }: Scene, run: Run, sighting?: Sighting): void {
  if (run.turn !== turn.id) run.requests.push(turn.request);
  Object.assign(run, { turn: turn.id, updatedAt: now.toISOString() });
  Object.assign(run, { outcome: undefined, reason: undefined, inTree: undefined, atEntry: undefined });
  // An empty change leaves the last one on record: that is how an undone change differs from none.
  if (sighting?.change.length) run.change = sighting.change;
  if (sighting) run.tree = sighting.now.tree;
}

/**
 * Looks at the working tree. A fresh run that builds on another chat's unfinished change takes that run over,
 * so that the unreviewed part is not hidden in its base. With no change of its own, it does so only if `asked`.
 */
export function look(scene: Scene, current: Current, asked: boolean): Current & { sighting: Sighting } {
  const { run, git } = current;
  const sighting = sight(git, run);
  const paths = new Set(sighting.change.map(({ path }) => path));
  const touches = (path: string): boolean => (paths.size > 0 ? paths.has(path) : asked);
  const isFresh = run.rounds.length === 0 && run.requests.length === 1 && run.damages.length === 0;
  const predecessor = isFresh && findPredecessor(git, run, sighting.now, touches);
  if (!predecessor) return { run, git, sighting };

  const { repository } = scene;
  discardRun(repository, run);
  renameSync(openRunPath(repository, predecessor.chat), openRunPath(repository, run.chat));
  const taken = withRules(scene, { ...predecessor, chat: run.chat });
  engage(scene, taken.run);
  saveRun(repository, taken.run);
  return { ...taken, sighting: sight(taken.git, taken.run) };
}

export function leaveRun({ repository, chat }: Scene, run: Run, how: "close" | "discard"): void {
  (how === "close" ? closeRun : discardRun)(repository, run);
  chat.turn.entered = undefined;
}

function withRules({ repository, team }: Scene, run: Run): Current {
  if (team) Object.assign(run, { lead: team.lead.name, stages: stagesOf(team), ignore: team.roster.ignore });
  return { run, git: gitFor(repository, run) };
}

function openRun(scene: Scene): Current {
  const { repository, chat, now } = scene;
  const id = newId(now.getTime());
  const git = gitFor(repository, { id });
  const base = { ...takeSnapshot(git), ...markHistory(git) };
  const run: Run = {
    version: RUN_VERSION,
    id,
    chat: chat.id,
    openedAt: now.toISOString(),
    updatedAt: now.toISOString(),
    requests: [chat.turn.request],
    stages: [],
    ignore: [],
    turn: chat.turn.id,
    base,
    leftovers: {},
    change: [],
    kinds: {},
    rounds: [],
    damages: [],
  };

  // What a reviewer's tests left last time, they will write again, and that must not void a review.
  const earlier = Object.entries(readableRuns(runPaths(repository, "closed").slice(-1))[0]?.leftovers ?? {});
  const dirty = earlier.length > 0 ? uncommitted(git, base) : undefined;
  run.leftovers = Object.fromEntries(
    earlier.filter(([path, entry]) => dirty?.get(path)?.after === entry && !dirty?.get(path)?.before),
  );
  settleOtherRuns(git, run);
  return withRules(scene, run);
}
