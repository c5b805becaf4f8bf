import { doesNothing, rewrites, runOnceOption, watches } from "../commands/effects";
import { splitCommands, withoutLauncher } from "../commands/shell";
import { captures, dig, string, table } from "../read/data";
import type { Folder } from "../read/folder";
import { memberFolders } from "../read/member-folders";
import type { Offers, Task } from "../toolchain";
import type { NodeManager } from "./node-manager";

const RUNS_MANY = /\b(run-[sp]|npm-run-all2?|concurrently)\b|['"]\/\^/;
const RUNS_MEMBERS = /\b(turbo|lerna|nx|workspaces)\b| (-r|--recursive|-ws)\b/;

export async function nodeScripts(folder: Folder, manager: NodeManager, members: string[]): Promise<Task[]> {
  const scripts = await scriptsOf(folder);
  const names = Object.keys(scripts);
  const tasks: Task[] = [];
  for (const name of names) {
    const script = string(scripts[name]) ?? "";
    const hook = (when: string): string[] => (when + name in scripts ? [manager.run(when + name)] : []);
    const siblings = RUNS_MANY.test(script) ? namedIn(script, names).map(manager.run) : [];
    const delegates = name === "lint" && RUNS_MEMBERS.test(script) && !script.includes("--filter");
    const inMembers = delegates ? await memberCommands(folder, members, name) : [];
    const before = [...hook("pre"), ...hook("post"), ...siblings, ...inMembers.filter(rewrites)];
    // The script's own line goes last, because that is where options land.
    const body = [...before, script].join("\n");
    tasks.push({ name, run: manager.run(name), body, beforeOptions: manager.beforeOptions });
  }
  return tasks;
}

/** For a workspace whose root has no script of a name that its members have. */
export async function workspaceScripts(
  folder: Folder,
  manager: NodeManager,
  members: string[],
): Promise<Offers> {
  const offers: Offers = {};
  const own = await scriptsOf(folder);
  for (const kind of ["build", "test", "lint", "typecheck"] as const) {
    const commands = kind in own ? [] : await memberCommands(folder, members, kind);
    const isUnsafe = (command: string): boolean =>
      watches(command) ||
      !!runOnceOption(command) ||
      command === "exit 1" ||
      (kind === "lint" && rewrites(command));
    if (!commands.every(doesNothing) && !commands.some(isUnsafe)) offers[kind] = manager.runEverywhere(kind);
  }
  return offers;
}

async function scriptsOf(folder: Folder): Promise<Record<string, unknown>> {
  return table(dig(await folder.data(folder.find("package.json")), "scripts"));
}

async function memberCommands(root: Folder, members: string[], name: string): Promise<string[]> {
  const scripts = await Promise.all(memberFolders(root, members).map(scriptsOf));
  return scripts.flatMap((script) => splitCommands(string(script[name]) ?? "")).map(withoutLauncher);
}

/** The scripts that a line such as `run-s lint:*`, `concurrently npm:lint` or `pnpm run "/^lint:/"` names. */
function namedIn(script: string, names: string[]): string[] {
  const words = captures(script, /(?:\b(?:npm|pnpm|yarn|bun):)?(\^?[\w:-]+\*?)/g);
  const fits = (name: string, word: string): boolean =>
    /^\^|\*$/.test(word) ? name.startsWith(word.replace(/[\^*]/g, "")) : name === word;
  // concurrently leaves out what follows `(!`.
  const excluded = captures(script, /\(!([^)]+)\)/g);
  return names.filter(
    (name) => words.some((word) => fits(name, word)) && !excluded.some((word) => name.includes(word)),
  );
}
