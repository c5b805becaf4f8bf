import type { Outcome } from "@squad/core";
import type { Facts, Reply } from "../dialects/dialect";
import { byPath, changeBetween, diffTrees } from "../git/file-change";
import { failureMessage } from "../report-failure";
import { assess, type Sighting } from "../runs/assess";
import { fileReports } from "../runs/reports";
import { isBlank, type Run } from "../runs/run";
import { closeRun, findOpenRun, isIntact, saveRun } from "../runs/run-store";
import { type Current, currentRun, engage, enterRun, leaveRun, look } from "./current-run";
import { failReview } from "./finish-review";
import { damageNote, dueNote, refusal } from "./notes";
import { outcomeMessage, reminder } from "./outcome-message";
import { approvalReason, haltReason } from "./reasons";
import { askHost, callName, type Scene } from "./scene";

const MAX_IGNORED_BLOCKS = 3;
const QUESTION = /^[\s*_#]*QUESTION[*_]*:/;

type Decision =
  | { kind: "block"; note: string }
  | { kind: "end"; outcome: Outcome; reason: string }
  /** The turn changed nothing, and there was no change before it, or an earlier turn's is still open. */
  | { kind: "nothing" | "remind" };

/** The lead wants to finish. It is sent back, or the run gets its outcome. */
export async function endTurn(scene: Scene): Promise<Reply> {
  const { chat, repository } = scene;
  const facts = await askHost(scene, "now", true);
  // The host wakes the lead when its subagents are done, and the gate decides then.
  if (facts.running.length > 0) return {};
  if (chat.review?.turn === chat.turn.id) await failReview(scene);
  chat.review = undefined;

  const found = chat.turn.waived ? enterRun(scene) : currentRun(scene);
  if (!found) return {};
  const { run, git, sighting } = look(scene, found, chat.turn.waived);
  const decision = await decide(scene, { run, git }, sighting, chat.turn.finishMessage ?? facts.lastMessage);
  chat.turn.finishMessage = undefined;
  if (decision.kind === "nothing") {
    leaveRun(scene, run, "discard");
    return {};
  }
  if (decision.kind === "end") {
    engage(scene, run, sighting);
    Object.assign(run, { outcome: decision.outcome, reason: decision.reason });
  }
  if (decision.kind === "remind" && !run.outcome) pause(run);
  fileReports(repository.root, run);
  if (run.outcome === "approved" || run.outcome === "waived" || run.outcome === "abandoned")
    leaveRun(scene, run, "close");
  else saveRun(repository, run);

  if (decision.kind === "block") return block(scene, decision.note);
  return { message: decision.kind === "end" ? outcomeMessage(scene, run) : reminder(run) };
}

/** A tool that ends the turn must be denied, because a block that comes after it is ignored. */
export async function tryToFinish(scene: Scene, message: string): Promise<Reply> {
  const { chat, repository, team } = scene;
  const found = team && currentRun(scene);
  if (!found || chat.turn.waived) return {};
  const { run, git, sighting } = look(scene, found, false);
  const decision = await decide(scene, { run, git }, sighting, message);
  saveRun(repository, run);
  if (decision.kind !== "block") {
    chat.turn.finishMessage = message;
    return {};
  }
  const busy =
    chat.review && `${callName(scene, chat.review.stage)} is still reviewing. Wait for the answer.`;
  return block(scene, busy ?? decision.note);
}

/** The host is done with the chat for now. A turn that never reached its end was interrupted. */
export async function endChat(scene: Scene): Promise<Reply> {
  const found = scene.chat.turn.entered && currentRun(scene);
  if (!found || (found.run.outcome && !found.run.atEntry)) return {};
  const { run, git, sighting } = look(scene, found, false);
  if (hasWorked(scene, { run, git }, sighting)) engage(scene, run, sighting);
  if (isBlank(run) && (await askHost(scene, "now", true)).running.length === 0 && !scene.chat.review) {
    leaveRun(scene, run, "discard");
    return {};
  }
  if (!run.outcome) pause(run);
  saveRun(scene.repository, run);
  return {};
}

/** The gate cannot vouch for this turn. It blocks nothing, and says so. */
export function standAside({ chat, repository, now }: Scene): Reply {
  const cause = chat.turn.failure ?? "The host's transcript does not say which agent leads this chat.";
  const run = findOpenRun(repository, chat.id);
  if (run) {
    const reason = `The gate failed. ${cause}`;
    // A run that has lost its snapshots would fail every later turn as well.
    const store = isIntact(repository, run) ? saveRun : closeRun;
    store(repository, { ...run, outcome: "unreviewed", reason, updatedAt: now.toISOString() });
  }
  return { message: failureMessage(cause) };
}

async function decide(
  scene: Scene,
  current: Current,
  sighting: Sighting,
  said: Facts["lastMessage"],
): Promise<Decision> {
  const { run, git } = current;
  const { turn } = scene.chat;
  const end = (outcome: Outcome, reason: string): Decision => ({ kind: "end", outcome, reason });
  const damaged = isStillDamaged(scene, current, sighting) && !turn.keepsDamage;
  if (!damaged && sighting.change.length === 0) {
    return isBlank(run) ? { kind: "nothing" } : end("abandoned", "The whole change was undone.");
  }
  const worked = hasWorked(scene, current, sighting);
  if (worked) engage(scene, run, sighting);

  const { step } = await assess(git, run, sighting);
  if (!damaged && step.kind === "done") return end("approved", approvalReason(run));
  if (turn.waived) return end("waived", "You asked to skip the review.");
  if (!worked) return { kind: "remind" };
  if (step.kind === "halt")
    return end(step.cause === "rejected-at-cap" ? "unresolved" : "unreviewed", haltReason(step));
  if (QUESTION.test(said ?? "")) return end("paused", `${run.lead} is waiting for your answer.`);
  if (turn.ignoredBlocks >= MAX_IGNORED_BLOCKS || turn.blocks >= scene.dialect.maxBlocks) {
    return end("unreviewed", `${run.lead} was sent back ${turn.blocks} times and did not finish the review.`);
  }
  return { kind: "block", note: damaged ? damageNote(scene, run) : dueNote(scene, run, step) };
}

/** Whether this turn has added to the change, or has brought it back from a stash or another branch. */
function hasWorked({ chat: { turn } }: Scene, { run, git }: Current, { change, now }: Sighting): boolean {
  if (run.turn === turn.id) return true;
  if (!turn.entered || !run.atEntry) return false;
  if (changeBetween(run.atEntry.change, change).length > 0) return true;
  const own = byPath(change);
  return diffTrees(git, run.atEntry.tree, now.tree).some(
    ({ path, after }) => own.has(path) && own.get(path)?.after === after,
  );
}

/** Whether some of what a reviewer changed is still as the reviewer left it. */
function isStillDamaged({ chat: { turn } }: Scene, { run, git }: Current, { now }: Sighting): boolean {
  const damage = turn.damage === undefined ? undefined : run.damages[turn.damage];
  if (!damage) return false;
  const { files, position } = damage;
  const present = byPath(diffTrees(git, undefined, now.tree));
  const stillMoved = position && (position.head !== now.head || position.branch !== now.branch);
  if (stillMoved || files.some(({ path, after }) => present.get(path)?.after === after)) return true;
  turn.damage = undefined;
  return false;
}

function block({ chat: { turn } }: Scene, note: string): Reply {
  turn.blocks++;
  turn.ignoredBlocks++;
  turn.notice = undefined;
  const ask = "If you first need an answer from the user, start your message with `QUESTION:`.";
  return { refuse: refusal(`You cannot finish yet. ${note} ${ask}`) };
}

function pause(run: Run): void {
  Object.assign(run, { outcome: "paused", reason: "The turn was interrupted." });
}
