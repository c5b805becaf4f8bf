import type { Folder } from "../read/folder";
import type { Task } from "../toolchain";
import { callOf, splitCommands, withoutLauncher } from "./shell";

const SCRIPT_FILE = /^(\w[\w./-]*\.sh)( |$)/;
const MAX_DEPTH = 20;

export interface Expansion {
  /** Every simple command that it ends up running, with its launcher removed. */
  commands: string[];
  callsMissingScript: boolean;
}

/** Returns a function that follows a task through the tasks and shell scripts that it calls. */
export function taskExpander(folder: Folder, tasks: Task[]): (task: Task) => Expansion {
  const byCall = new Map(tasks.map((task) => [callOf(task.run), task]));
  const calledBy = (command: string): Task[] => {
    const [runner, ...words] = callOf(command).split(" ");
    // Make takes several targets in one call; hatch and deno put a word before the name.
    const calls = runner === "make" ? words : [words[0], words.slice(0, 2).join(" ")];
    return calls.flatMap((call) => byCall.get(`${runner} ${call}`) ?? []);
  };

  return (task) => {
    const expansion: Expansion = { commands: [], callsMissingScript: false };
    const seen = new Set<Task | string>([task]);
    const follow = (body: string, options: string, depth: number): void => {
      const lines = splitCommands(body);
      const staysHere = !/\b(cd|pushd) /.test(body);
      for (const [index, line] of lines.entries()) {
        const command = withoutLauncher(index === lines.length - 1 ? line + options : line);
        const callees = depth < MAX_DEPTH ? calledBy(line) : [];
        const script = command.match(SCRIPT_FILE)?.[1];
        if (callees.length === 0)
          expansion.commands.push(/^(\S+ )?CI=(1|true) /.test(line) ? `${command} --run` : command);
        for (const callee of callees.filter((other) => !seen.has(other))) {
          seen.add(callee);
          follow(callee.body, command.match(/ --\w\S*/g)?.join("") ?? "", depth + 1);
        }
        if (!script || !staysHere || seen.has(script)) continue;
        seen.add(script);
        if (folder.stat(script)) follow(folder.text(script), "", depth + 1);
        else expansion.callsMissingScript = true;
      }
    };
    follow(task.body, "", 0);
    return expansion;
  };
}
