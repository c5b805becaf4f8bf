import { posix } from "node:path";
import type { Project } from "../read-project";
import type { Task } from "../toolchain";
import { callOf } from "./shell";

export interface Callee {
  task: Task;
  project: Project;
  /** It runs beside others with its output piped, so it has no terminal. */
  isPiped: boolean;
}

const NAMES_FOLDER = / (?:-C|--(?:prefix|cwd|dir|directory))[ =](\S+)/;
const NAMES_MEMBER = / (?:-F|--(?:filter|workspace|scope)|(?<=^npm .*)-w|workspace)[ =]["']?([^\s"']+)["']?/;
const EVERY_MEMBER =
  /^(?:(?:npm|pnpm|yarn|bun) (?:run )?)?(?:turbo|lerna|nx)\b|^(?:npm|pnpm|yarn)\b.* (?:-r|--recursive|--parallel|-ws|(?:--)?workspaces)\b/;

/** Returns a function from a command, and the folder that it runs in, to the tasks that it starts. */
export function calleeFinder(projects: Project[]): (command: string, cwd: string) => Callee[] {
  const indexes = new Map<Project, Map<string, Task>>();
  const taskIn = (project: Project, call: string): Task | undefined => {
    if (!indexes.has(project)) {
      const tasks = project.found.flatMap(({ findings }) => findings.tasks ?? []);
      indexes.set(
        project,
        new Map(tasks.filter(({ spansMembers }) => !spansMembers).map((task) => [callOf(task.run), task])),
      );
    }
    return indexes.get(project)?.get(call);
  };

  return (command, cwd) => {
    const [runner, ...words] = callOf(command.replace(NAMES_FOLDER, "").replace(NAMES_MEMBER, "")).split(" ");
    const among = (places: Project[], calls: string[], isPiped = false): Callee[] =>
      places.flatMap((project) =>
        calls.flatMap((call) => {
          const task = taskIn(project, call);
          return task ? { task, project, isPiped } : [];
        }),
      );

    const member = /^(npm|turbo|lerna)$/.test(runner ?? "") ? command.match(NAMES_MEMBER)?.[1] : undefined;
    if (member || EVERY_MEMBER.test(command)) {
      const members = projects.filter(
        (project) => project.folder.path !== cwd && (!member || isNamed(project, member)),
      );
      return among(
        members,
        words.map((word) => `npm ${word}`),
        !member || members.length > 1,
      );
    }
    const path = posix.join(cwd, command.match(NAMES_FOLDER)?.[1] ?? ".", ".").replace(/\/$/, "");
    // Make takes several targets in one call; other runners may put a word before the name.
    const names = runner === "make" ? words : new Set([words[0], words.slice(0, 2).join(" ")]);
    return among(
      projects.filter(({ folder }) => folder.path === path),
      [...names].map((name) => `${runner} ${name}`),
    );
  };
}

function isNamed({ folder, found }: Project, filter: string): boolean {
  const [start = "", ...rest] = filter.replace(/^\.\/|\.{3}/g, "").split("*");
  const names = [folder.path, ...found.flatMap(({ findings }) => findings.packageName ?? [])];
  return names.some((name) =>
    rest.length > 0 ? name.startsWith(start) : name === start || name.endsWith(`/${start}`),
  );
}
