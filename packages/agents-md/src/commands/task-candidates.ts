import type { Kind } from "../detection";
import type { Task } from "../toolchain";
import {
  doesNothing,
  lints,
  onlyChecks,
  publishes,
  rewrites,
  runOnceOption,
  runsHooks,
  runsTests,
  watches,
} from "./effects";
import type { Expansion } from "./expand-task";
import { SCORE } from "./score";
import { isVague, meaningsOf } from "./task-names";

export interface Candidate {
  kind: Kind;
  run: string;
  score: number;
}

/** What a task is good for, judged by its name and by everything that it runs. */
export function taskCandidates(
  task: Task,
  expand: (task: Task) => Expansion,
  rewriters?: RegExp,
): Candidate[] {
  const named = meaningsOf(task.name);
  if (task.internal || (named.length === 0 && !isVague(task.name))) return [];
  const { commands, callsMissingScript } = expand(task);
  if (callsMissingScript || commands.every(doesNothing) || commands.some(watches) || commands.some(publishes))
    return [];

  const option = commands.map(runOnceOption).find(Boolean);
  // An option reaches only the last command, and only when the task runs that one itself.
  const canStop =
    task.beforeOptions !== undefined && commands.findIndex(runOnceOption) === commands.length - 1;
  if (option && !(canStop && /\b(vitest|test)\b/.test(task.body) && !/\b(npm|run-[sp])\b/.test(task.body)))
    return [];

  const writes = commands.some((command) => rewrites(command) || rewriters?.test(command));
  const suits: Partial<Record<Kind, boolean>> = {
    lint: !writes,
    typecheck: !writes,
    format: writes || !commands.some(onlyChecks),
  };
  return (named.length > 0 ? named : byContent(commands))
    .filter(({ kind }) => suits[kind] ?? true)
    .map(({ kind, fit, order }) => {
      const score = SCORE[fit] - order / 100;
      if (option)
        return {
          kind,
          run: `${task.run}${task.beforeOptions}${option}`,
          score: Math.min(score, SCORE.amended),
        };
      return { kind, run: task.run, score: commands.some(runsHooks) ? SCORE.hooks + score / 100 : score };
    });
}

function byContent(commands: string[]): ReturnType<typeof meaningsOf> {
  const order = 50;
  if (commands.some(runsTests)) return [{ kind: "test", fit: "loose", order }];
  if (commands.some(lints)) return [{ kind: "lint", fit: "close", order }];
  return commands.some((command) => /^(tsc|vue-tsc|svelte-check|astro check|mypy)\b/.test(command))
    ? [{ kind: "typecheck", fit: "close", order }]
    : [];
}
