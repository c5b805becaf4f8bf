import { posix } from "node:path";
import type { Project } from "../read-project";
import type { Task } from "../toolchain";
import { calleeFinder } from "./find-callees";
import { splitCommands, withoutLauncher } from "./shell";

const SCRIPT_FILE = /^(\w[\w./-]*\.sh|(?:scripts?|bin)\/[\w-]+)( |$)/;
const MAX_DEPTH = 20;
const MAX_CALLS = 500;

export interface Step {
  /** As written. */
  line: string;
  /** With its launcher removed, and with the options that its callers pass. */
  command: string;
  /** The task itself holds this line, so an option passed to the task can reach it. */
  isOwn: boolean;
  /** It has no terminal or sees `CI` set, so a runner that would watch runs once. */
  isUnattended: boolean;
}

export interface Expansion {
  steps: Step[];
  callsMissingScript: boolean;
}

export type Expand = (task: Task, project: Project) => Expansion;

/** Returns a function that follows a task through the tasks and shell scripts that it calls, in any part. */
export function taskExpander(projects: Project[]): Expand {
  const calleesOf = calleeFinder(projects);
  return (task, { folder }) => {
    const root = folder.top();
    const expansion: Expansion = { steps: [], callsMissingScript: false };
    const seen = new Set([`${folder.path} ${task.run}`]);
    const isNew = (item: string): boolean => !seen.has(item) && !!seen.add(item);

    const follow = (body: string, start: string, options: string, isPiped: boolean, depth: number): void => {
      const lines = depth < MAX_DEPTH && seen.size < MAX_CALLS ? splitCommands(body) : [];
      let cwd = start;
      for (const [index, line] of lines.entries()) {
        const command = withoutLauncher(index === lines.length - 1 ? line + options : line);
        const isUnattended = isPiped || /\bCI=(1|true) /.test(line);
        const target = command.match(/^(?:cd|pushd) (.+)/)?.[1];
        if (target) cwd = changeFolder(start, cwd, target);

        const callees = calleesOf(command, cwd);
        if (callees.length === 0) expansion.steps.push({ line, command, isOwn: depth === 0, isUnattended });
        for (const callee of callees) {
          const passed = argumentsFor(callee.task, command);
          const { path } = callee.project.folder;
          if (isNew(`${path} ${callee.task.run}${passed}`)) {
            follow(callee.task.body, path, passed, isUnattended || callee.isPiped, depth + 1);
          }
        }

        const script = command.match(SCRIPT_FILE)?.[1];
        if (!script || !isNew(script)) continue;
        const text = root.at(cwd).text(script);
        if (script.endsWith(".sh") || /^#!.*sh\b/.test(text)) follow(text, cwd, "", isUnattended, depth + 1);
        // After a `cd` the folder is a guess, and a script without `.sh` may be one that a build makes.
        if (script.endsWith(".sh") && !/\b(cd|pushd) /.test(body) && depth === 0 && !folder.stat(script)) {
          expansion.callsMissingScript = true;
        }
      }
    };
    const changeFolder = (start: string, cwd: string, target: string): string =>
      // Make starts each line afresh, so a folder that is not below the last one is tried from the start.
      posix
        .join(
          root.at(cwd).has(target.split("/")[0] ?? "") || target.startsWith("..") ? cwd : start,
          target,
          ".",
        )
        .replace(/\/$/, "");

    follow(task.body, folder.path, "", false, 0);
    return expansion;
  };
}

/** What follows the task's name in a call. Make takes those words as more targets, and passes nothing on. */
function argumentsFor({ run }: Task, command: string): string {
  const words = command.split(" ");
  const after = run.startsWith("make ") ? [] : words.slice(words.indexOf(run.split(" ").at(-1) ?? "") + 1);
  return after.map((word) => (word === "--" ? "" : ` ${word}`)).join("");
}
