import { appendFileSync } from "node:fs";
import { FILE, type Project, project, source } from "../e2e/project";
import { GATE, type Replay, replay } from "../e2e/replay/replay";
import type { Files } from "../scratch";
import { addOldRuns, checkpoint, codeOf, projectOf } from "./inputs";
import { bareNode, type Job, measure, node, type Timing } from "./measure";
import { header, row } from "./table";

interface Setting {
  repo: Project;
  edit?: Files;
  prepare?(chat: Replay): void;
}

const SETTINGS: Record<string, () => Setting> = {
  "1,000 files": () => ({ repo: projectOf(1_000) }),
  "50,000 files": () => ({ repo: projectOf(50_000) }),
  "5 MB diff": () => ({ repo: project(), edit: { "big.js": codeOf(170_000) } }),
  "50 MB transcript": () => {
    const line = `${JSON.stringify({ type: "assistant.message", data: { content: "word ".repeat(400) } })}\n`;
    return { repo: project(), prepare: (chat) => appendFileSync(chat.transcript, line.repeat(25_000)) };
  },
  "1,000 old runs": () => {
    const repo = project();
    addOldRuns(repo, 1_000);
    return { repo };
  },
};

const DECIDING = "A stop, with a review due";

export function hooks(): void {
  const columns = Object.entries(SETTINGS).map(([name, make]) => ({ name, ...timeLoop(make()) }));
  header("Hook events, as multiples of `node -e 0`", "Event", ...columns.map(({ name }) => name));
  for (const event of columns[0]?.timings.keys() ?? []) {
    row(event, ...columns.map(({ timings }) => timings.get(event)?.ratio.toFixed(2) ?? ""));
  }
  row(
    "Peak MB of any event",
    ...columns.map(({ timings }) =>
      Math.max(...[...timings.values()].map(({ megabytes }) => megabytes)).toFixed(0),
    ),
  );
  row(
    "That stop ÷ (2 Node starts + 3 `git status`)",
    ...columns.map(({ againstBudget }) => againstBudget.toFixed(2)),
  );
}

/** Plays one pass of the loop, and times the named events from the state that they meet. */
function timeLoop({ repo, edit = { [FILE]: source(1) + codeOf(9) }, prepare }: Setting): {
  timings: Map<string, Timing>;
  againstBudget: number;
} {
  const timings = new Map<string, Timing>();
  let againstBudget = 0;
  let labels: (string | undefined)[] = [];
  const chat = replay(repo, {
    observe(event, input, env) {
      const label = labels.shift();
      if (!label) return;
      const reset = checkpoint(repo, ".git/squad", ".github/temp_reports");
      const job: Job = { command: node(GATE, "copilot", event), cwd: repo.root, env, input, reset };
      timings.set(label, measure(job));
      const status = { ...bareNode(job), command: ["git", "status"] };
      if (label === DECIDING)
        againstBudget = measure(job, [bareNode(job), bareNode(job), status, status, status]).ratio;
    },
  });
  const timed = (action: () => unknown, ...names: (string | undefined)[]): void => {
    labels = names;
    action();
  };

  prepare?.(chat);
  timed(() => chat.prompt("What does sum do?"), "A prompt");
  timed(() => chat.stop(), "A stop, with no change");
  chat.prompt("Change the sum");
  timed(() => chat.write(edit), "The turn's first write");
  timed(() => chat.shell("true"), "Before a later write or command", "After the lead's command");
  timed(() => chat.stop(), DECIDING);
  timed(
    () => chat.review("Owl", { commands: ["true"] }),
    ...["A call to Owl", "Owl's start, with its brief", "Before Owl's command", "After Owl's command"],
    ...["Owl's verdict", "The note to the lead"],
  );
  timed(() => chat.review("Cat"), undefined, "Cat's start, with its brief");
  timed(() => chat.stop(), "The last stop");
  return { timings, againstBudget };
}
