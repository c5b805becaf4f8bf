import { captures, string } from "../read/data";
import type { Task } from "../toolchain";
import type { NodeManager } from "./node-manager";

const RUNS_MANY = /\b(run-[sp]|npm-run-all2?|concurrently)\b|['"]\/\^/;

export function nodeScripts(
  scripts: Record<string, unknown>,
  manager: NodeManager,
  isWorkspace: boolean,
): Task[] {
  const names = Object.keys(scripts);
  const own = names.map((name): Task => {
    const script = string(scripts[name]) ?? "";
    const hooks = [`pre${name}`, `post${name}`].filter((hook) => hook in scripts);
    const siblings = RUNS_MANY.test(script) ? namedIn(script, names) : [];
    // The script's own line goes last, because that is where options land.
    const body = [...[...hooks, ...siblings].map(manager.run), script].join("\n");
    return { name, run: manager.run(name), body, beforeOptions: manager.beforeOptions };
  });
  const spanning = (isWorkspace ? ["build", "test", "lint", "typecheck"] : []).flatMap(
    (name): Task | never[] => {
      const run = manager.runEverywhere(name);
      return run ? { name, run, body: run, spansMembers: true } : [];
    },
  );
  return [...own, ...spanning];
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
