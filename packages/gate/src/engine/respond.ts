import { isReviewer } from "../chat/needs-engine";
import type { Reply } from "../dialects/dialect";
import { findLeadership } from "../find-leadership";
import { findOpenRun } from "../runs/run-store";
import { isSwitchedOff } from "../switched-off";
import { enterRun, leaveRun } from "./current-run";
import { endChat, endTurn, standAside, tryToFinish } from "./end-turn";
import { failReview, finishReview } from "./finish-review";
import { askHost, type Scene } from "./scene";
import { admitCall, startReview } from "./start-review";
import { afterReviewerTool, beforeReviewerTool } from "./watch-reviewer";

export { restore } from "../runs/restore";

export async function respond(scene: Scene): Promise<Reply> {
  const { event, chat, repository, gateFolder } = scene;
  const { turn } = chat;
  if (await isSwitchedOff(repository, gateFolder)) return {};

  // A snapshot can be taken for a chat that turns out to be another agent's, so a plain write never waits.
  const writes =
    event.type === "before-tool" && (event.tool.kind === "edit" || event.tool.kind === "command");
  turn.lead = event.lead ?? turn.lead ?? (await askHost(scene, turn.startedAt, !writes)).lead;
  scene.team = turn.lead && findLeadership(repository, gateFolder, turn.lead);
  if (turn.lead && !scene.team) {
    const run = findOpenRun(repository, chat.id);
    if (run && !run.lead) leaveRun(scene, run, "discard");
    return {};
  }
  turn.owner = gateFolder;

  switch (event.type) {
    case "before-tool":
      if (isReviewer(event, chat)) return beforeReviewerTool(scene, event.tool);
      if (event.tool.kind === "call") return admitCall(scene, event.tool);
      if (event.tool.kind === "finish") return event.agent ? {} : tryToFinish(scene, event.tool.message);
      enterRun(scene);
      return {};
    case "after-tool":
      if (isReviewer(event, chat)) return afterReviewerTool(scene, event.tool);
      if (event.tool.kind === "call" && event.tool.id === chat.review?.call.id && !event.tool.background) {
        await failReview(scene, event.error);
      }
      return takeNotice(scene);
    case "notice":
      if (event.ended && event.ended === chat.review?.agent) await failReview(scene);
      return takeNotice(scene);
    case "agent-start":
      return event.agent && scene.team ? startReview(scene, event.agent) : {};
    case "agent-stop":
      return isReviewer(event, chat) ? finishReview(scene, event.answer) : {};
    case "stop":
      return turn.failure || !scene.team ? standAside(scene) : endTurn(scene);
    case "chat-end":
      return scene.team ? endChat(scene) : {};
    default:
      return {};
  }
}

function takeNotice({ chat: { turn } }: Scene): Reply {
  const context = turn.notice;
  turn.notice = undefined;
  return { context };
}
