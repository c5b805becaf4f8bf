import { HOSTS } from "@squad/core";
import { writeBrief } from "../brief/write-brief";
import type { Call } from "../chat/chat";
import { MARK } from "../chat/way-out";
import type { Reply, Subagent, Tool } from "../dialects/dialect";
import { newId } from "../new-id";
import { assess } from "../runs/assess";
import type { NamedStage } from "../runs/run";
import { saveRun } from "../runs/run-store";
import { engage, enterRun, look } from "./current-run";
import { refusal, whyNot } from "./notes";
import { callName, type Scene, stagesOf } from "./scene";

const REMEMBERED_CALLS = 8;

interface Admission {
  /** Why the reviewer may not start. */
  objection?: string;
  brief?: string;
}

/** Lets a call to a reviewer through only when it is that reviewer's turn. */
export async function admitCall(
  scene: Scene,
  { id, target, message }: Tool & { kind: "call" },
): Promise<Reply> {
  const { chat, dialect, team } = scene;
  const call = { id, target, message };
  const stage = stageOf(scene, [target]);
  if (!stage) {
    const isUnknown = !team || (dialect.isAlias(target) && !Object.hasOwn(chat.aliases, target));
    if (isUnknown) chat.turn.calls = [...chat.turn.calls.slice(-REMEMBERED_CALLS), call];
    return isUnknown && team ? { foreground: true } : {};
  }
  const briefNow = dialect.briefAt === "call";
  const { objection, brief } = await admit(scene, stage, call, briefNow ? [target] : undefined);
  return objection ? { refuse: refusal(objection) } : { foreground: true, prompt: brief };
}

/**
 * Fixes what is under review. An edit sent in the same message as the call has landed by now, and an agent
 * that was called under an alias shows its name.
 */
export async function startReview(scene: Scene, agent: Subagent): Promise<Reply> {
  const { chat, dialect } = scene;
  const stage = stageOf(scene, agent.names);
  for (const alias of agent.names.filter(dialect.isAlias)) chat.aliases[alias] = stage?.reviewer ?? "";
  if (!stage) return {};

  const admitted =
    chat.review?.stage.reviewer === stage.reviewer && !chat.review.agent ? chat.review : undefined;
  if (dialect.briefAt === "call") {
    if (admitted) admitted.agent = agent.id;
    return {};
  }
  if (admitted) chat.review = undefined;
  const call = admitted?.call ?? chat.turn.calls.findLast(({ target }) => agent.names.includes(target));
  const { objection, brief } = await admit(
    scene,
    stage,
    call ?? { id: "", target: "", message: "" },
    agent.names,
  );
  if (!objection && chat.review) {
    chat.review.agent = agent.id;
    return { context: brief };
  }
  chat.turn.notice = `${MARK} That call to ${callName(scene, stage)} does not count. ${objection}`;
  return { context: `${MARK} You were called out of turn. Review nothing, and answer only: Not reviewed.` };
}

/** `briefFor` holds the reviewer's names when its brief is wanted now. */
async function admit(scene: Scene, stage: NamedStage, call: Call, briefFor?: string[]): Promise<Admission> {
  const { chat, repository, dialect } = scene;
  const { turn } = chat;
  if (chat.review?.turn === turn.id) {
    return { objection: `${callName(scene, chat.review.stage)} is still reviewing. Wait for the answer.` };
  }
  const { run, git, sighting } = look(scene, enterRun(scene), true);
  const { change } = sighting;
  if (change.length > 0) engage(scene, run, sighting);
  const { step } = await assess(git, run, sighting);
  const counts = step.kind === "review" && step.stage.reviewer === stage.reviewer;
  // With no change of the run's to protect, the lead may ask a reviewer whatever the user wants.
  const isFree = change.length === 0 || turn.waived;

  const needsRules = briefFor && !dialect.suppliesRules(repository.root, briefFor);
  const summary = dialect.briefAt === "call" ? call.message : undefined;
  const brief =
    counts && briefFor
      ? await writeBrief({ git, run, stage, sighting, summary, withRules: !!needsRules })
      : undefined;
  saveRun(repository, run);
  if (!counts && !isFree) return { objection: whyNot(scene, run, stage, step) };

  const damage = { files: [] };
  chat.review = {
    id: newId(scene.now.getTime()),
    stage,
    turn: turn.id,
    call,
    change: counts ? change : undefined,
    commands: {},
    damage,
  };
  turn.keepsDamage ||= counts;
  turn.notice = undefined;
  return { brief };
}

function stageOf({ team, chat, dialect }: Scene, names: string[]): NamedStage | undefined {
  // A built-in agent may share a reviewer's id, and must not pass for it.
  const custom = names.filter((name) => !HOSTS[dialect.host].reservedNames.includes(name));
  const known = [...custom, ...custom.map((name) => chat.aliases[name])];
  return (
    team && stagesOf(team).find(({ reviewer, name }) => known.includes(reviewer) || known.includes(name))
  );
}
