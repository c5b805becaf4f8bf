import type { Kind } from "../detection";
import type { Project } from "../read-project";
import type { Task } from "../toolchain";
import {
  doesNothing,
  lints,
  needsPrivileges,
  onlyChecks,
  publishes,
  rewrites,
  runOnceOption,
  runsHooks,
  runsTests,
  watches,
} from "./effects";
import type { Expand } from "./expand-task";
import { SCORE } from "./score";
import { splitCommands, withoutLauncher } from "./shell";
import { isSpecial, isVague, type Meaning, meaningsOf } from "./task-names";

export interface Candidate {
  kind: Kind;
  run: string;
  score: number;
  /** It has an option that CI does not need, so CI's use of the task says nothing for it. */
  isAmended?: boolean;
}

/** What a task is good for, judged by its name and by everything that it runs. */
export function taskCandidates(task: Task, project: Project, expand: Expand): Candidate[] {
  const named = meaningsOf(task.name);
  const meanings = isVague(task.name) ? undefined : named.length > 0 ? named : bySoleJob(task);
  // A name is typed into a shell as it stands.
  if (task.internal || meanings?.length === 0 || !/^\w[\w:./+-]*$/.test(task.name)) return [];
  const { steps, callsMissingScript } = expand(task, project);
  const commands = steps.map(({ command }) => command);
  if (callsMissingScript || commands.every(doesNothing) || commands.some(watches) || commands.some(publishes))
    return [];
  // One member's placeholder would fail the run of them all.
  if (task.spansMembers && (commands.includes("exit 1") || commands[0] === task.body)) return [];

  // An option passed to a task reaches only its own last line.
  const watcher = steps.find(({ command, isUnattended }) => !isUnattended && runOnceOption(command));
  if (watcher && !(task.beforeOptions && watcher.isOwn && watcher === steps.at(-1))) return [];

  const settings = project.found.map(({ findings }) => findings);
  const writes = commands.some(
    (command) => rewrites(command) || settings.some(({ rewriters }) => rewriters?.test(command)),
  );
  const suits: Partial<Record<Kind, boolean>> = {
    lint: !writes,
    typecheck: !writes,
    format: writes || !commands.some(onlyChecks),
  };
  const environment = settings.find(
    ({ environment, tasks }) => environment && !tasks?.includes(task),
  )?.environment;
  const isOutside = !task.isolated && steps.some(({ line }) => environment?.tools.test(line));
  const run = (isOutside ? environment?.prefix : "") + task.run;

  return (meanings ?? byContent(commands))
    .filter(({ kind, fit }) =>
      kind === "test" && fit === "loose" ? commands.some(runsTests) : (suits[kind] ?? true),
    )
    .map(({ kind, fit, order }) => {
      const hasDrawback = isOutside || (kind === "test" && writes) || commands.some(needsPrivileges);
      const score =
        (task.spansMembers ? SCORE.everyMember : SCORE[fit]) -
        order / 100 +
        (hasDrawback ? SCORE.drawback : 0);
      if (watcher) {
        const once = `${run}${task.beforeOptions}${runOnceOption(watcher.command)}`;
        return { kind, run: once, score: Math.min(score, SCORE.amended), isAmended: true };
      }
      return {
        kind,
        run,
        score: kind === "lint" && commands.some(runsHooks) ? SCORE.hooks + score / 100 : score,
      };
    });
}

/** A task with a name of its own, such as `tester`, counts when it does one job and nothing else. */
function bySoleJob({ name, body }: Task): Meaning[] {
  const commands = isSpecial(name) ? [] : splitCommands(body).map(withoutLauncher);
  const work = commands.filter((command) => !doesNothing(command));
  const kind = work.every(runsTests) ? "test" : work.every(lints) && "lint";
  return kind && work.length > 0 ? [{ kind, fit: "unnamed", order: 0 }] : [];
}

function byContent(commands: string[]): Meaning[] {
  const order = 50;
  if (commands.some(runsTests)) return [{ kind: "test", fit: "loose", order }];
  if (commands.some(lints)) return [{ kind: "lint", fit: "close", order }];
  const checksTypes = commands.some((command) =>
    /^(tsc|vue-tsc|svelte-check|astro check|mypy)\b/.test(command),
  );
  return checksTypes ? [{ kind: "typecheck", fit: "close", order }] : [];
}
