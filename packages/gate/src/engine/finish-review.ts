import { oneLine } from "@squad/core";
import type { Review } from "../chat/chat";
import { MARK } from "../chat/way-out";
import type { Reply } from "../dialects/dialect";
import { changeBetween, type FileChange } from "../git/file-change";
import { assess, sight } from "../runs/assess";
import { fileReports } from "../runs/reports";
import { hasVerdict, type Round, type Run } from "../runs/run";
import { saveRun } from "../runs/run-store";
import { readVerdict } from "../verdict/read-verdict";
import { engage, enterRun } from "./current-run";
import { afterRound, damageNote } from "./notes";
import type { Scene } from "./scene";

const MAX_ANSWER_LENGTH = 200_000;

type Result = Pick<Round, "result" | "answer" | "critical" | "fault">;

export async function finishReview(scene: Scene, lastMessage: string): Promise<Reply> {
  const review = scene.chat.review as Review;
  const whole = review.handedBack ?? lastMessage;
  const answer = whole.slice(0, MAX_ANSWER_LENGTH);
  const reading =
    whole === answer
      ? readVerdict(answer)
      : { verdict: undefined, fault: `it is over ${MAX_ANSWER_LENGTH} characters` };
  if (scene.dialect.briefAt === "start" && !review.agent) {
    // The gate failed at this reviewer's start, so it never saw the user's request.
    await conclude(scene, { result: "failed", answer, critical: [], fault: "the gate could not brief it" });
  } else if (reading.verdict) {
    await conclude(scene, { result: reading.verdict, answer, critical: reading.critical });
  } else if (review.change && !review.askedAgain && !isDamaged(review)) {
    review.askedAgain = true;
    review.handedBack = undefined;
    return {
      refuse: `${MARK} Your answer cannot be filed: ${reading.fault}. Give the whole report again, with one verdict alone on its first line: APPROVED if no Critical finding is open, otherwise CHANGES REQUIRED. List only findings that are still open.`,
    };
  } else {
    await conclude(scene, {
      result: "failed",
      answer,
      critical: [],
      fault: `the answer was unusable: ${reading.fault}`,
    });
  }
  return {};
}

/** The reviewer has gone without an answer. */
export function failReview(scene: Scene, error?: string): Promise<void> {
  const fault = error ? `the call failed: ${oneLine(error).slice(0, 200)}` : "it ended with no answer";
  return conclude(scene, { result: "failed", answer: "", critical: [], fault });
}

async function conclude(scene: Scene, result: Result): Promise<void> {
  const { chat, repository, now } = scene;
  const { turn } = chat;
  const review = chat.review as Review;
  const { run, git } = enterRun(scene);
  chat.review = undefined;
  if (isDamaged(review)) {
    turn.damage = run.damages.push(review.damage) - 1;
    turn.keepsDamage = false;
  }
  if (!review.change) {
    saveRun(repository, run);
    turn.notice = isDamaged(review) ? `${MARK} ${damageNote(scene, run)}` : undefined;
    return;
  }

  const { reviewer, name, report } = review.stage;
  // A gate that is killed between saving the run and saving the chat has filed this review already.
  const filed = run.rounds.find(({ id }) => id === review.id);
  const round: Round = filed ?? {
    id: review.id,
    reviewer,
    name,
    report,
    number: numberFor(run, reviewer, review.change),
    turn: turn.id,
    endedAt: now.toISOString(),
    change: review.change,
    summary: review.call.message,
    ...result,
    ...(isDamaged(review) && { result: "void", critical: [], fault: "the reviewer changed the repository" }),
  };
  const sighting = sight(git, run);
  engage(scene, run, sighting);
  if (!filed) run.rounds.push(round);
  turn.ignoredBlocks = 0;
  const { step } = await assess(git, run, sighting);
  try {
    fileReports(repository.root, run);
  } finally {
    saveRun(repository, run);
  }
  turn.notice = afterRound(scene, run, round, step);
}

function isDamaged({ damage }: Review): boolean {
  return damage.files.length > 0 || damage.position !== undefined;
}

/** N rises when the change is not the one last reviewed, or when this stage has already reported at N. */
function numberFor({ rounds }: Run, reviewer: string, change: FileChange[]): number {
  const last = rounds.at(-1);
  if (!last) return 1;
  const reported = rounds.some(
    (round) => round.number === last.number && round.reviewer === reviewer && hasVerdict(round),
  );
  return reported || changeBetween(last.change, change).length > 0 ? last.number + 1 : last.number;
}
