import { join, sep } from "node:path";
import { codeSpan, type Step, shellWord } from "@squad/core";
import { listPaths } from "../brief/list-paths";
import { MARK, WAY_OUT } from "../chat/way-out";
import { changeBetween } from "../git/file-change";
import { GATE_SCRIPT } from "../layout";
import { reportFolder, reportName } from "../runs/reports";
import { hasVerdict, lastVerdict, type NamedStage, type Round, type Run } from "../runs/run";
import { haltReason } from "./reasons";
import { callName, type Scene } from "./scene";

// What the gate says to the lead. Each note ends with the one thing to do next.

export function refusal(note: string): string {
  return `${MARK} ${note} ${WAY_OUT}`;
}

function nextNote(scene: Scene, run: Run, step: Step<NamedStage>): string {
  if (step.kind === "done") {
    return "No review is due. Unless you change more files, finish now and tell the user the outcome.";
  }
  if (step.kind === "halt") {
    return `${haltReason(step)} Make no more edits or reviewer calls. Tell the user that the change is not approved, and what is still open.`;
  }
  const name = callName(scene, step.stage);
  const last = lastVerdict(run, step.stage.reviewer);
  if (last?.result === "rejected") {
    const isUntouched = changeBetween(last.change, run.change).length === 0;
    const first = isUntouched
      ? "Fix each Critical finding, rerun the checks, then"
      : "Once each Critical finding is fixed and the checks pass,";
    return `${first} call ${name} again with a new summary.`;
  }
  const why = last ? "The files have changed since the last approval, so call" : "Call";
  return `${why} ${name} now, as a subagent, with your implementation summary as the message.`;
}

/** For a lead that may not have seen the last report, as in a new chat. */
export function dueNote(scene: Scene, run: Run, step: Step<NamedStage>): string {
  const last = step.kind === "review" ? lastVerdict(run, step.stage.reviewer) : undefined;
  const report = last?.result === "rejected" && `${reportFolder(run)}/${reportName(last)} requires changes.`;
  return [report, nextNote(scene, run, step)].filter(Boolean).join(" ");
}

/** Why a reviewer that was called may not start. */
export function whyNot(scene: Scene, run: Run, called: NamedStage, step: Step<NamedStage>): string {
  const order = step.kind === "review" ? `It is not ${callName(scene, called)}'s turn. ` : "";
  return order + dueNote(scene, run, step);
}

export function afterRound(scene: Scene, run: Run, round: Round, step: Step<NamedStage>): string {
  const next = nextNote(scene, run, step);
  if (hasVerdict(round)) {
    const verdict = round.result === "approved" ? "an approval" : "a rejection";
    return `${MARK} Filed ${reportName(round)}, ${verdict}, and your summary in ${reportFolder(run)}. ${next}`;
  }
  const why =
    round.result === "void"
      ? `That review is void. ${damageNote(scene, run)}`
      : `That review does not count, because ${round.fault}.`;
  return `${MARK} ${why} ${step.kind === "halt" ? next : `Next, call ${callName(scene, round)} again.`}`;
}

export function damageNote(scene: Scene, run: Run): string {
  const { files = [], position } = run.damages.at(-1) ?? {};
  const deeds = [files.length > 0 && `changed ${listPaths(files)}`, position && "moved HEAD"].filter(Boolean);
  const hint = files.length > 0 ? " (If a test run writes those files, they belong in .gitignore.)" : "";
  return `The reviewer ${deeds.join(" and ")}. Run this, which backs up what is there and then restores it: ${restoreCommand(scene, run)}${hint}`;
}

export function restoreCommand({ gateFolder }: Scene, run: Run): string {
  // Forward slashes suit every shell that a host starts on Windows.
  const script = join(gateFolder, "..", GATE_SCRIPT).replaceAll(sep, "/");
  return codeSpan(`node ${shellWord(script)} restore ${run.id} ${run.damages.length}`);
}
