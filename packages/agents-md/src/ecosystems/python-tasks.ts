import { dig, list, strings, table } from "../read/data";
import type { Folder } from "../read/folder";
import type { Task } from "../toolchain";

/** The scripts of Hatch, PDM, Poe and taskipy. */
export async function pythonTasks(folder: Folder, prefix: string): Promise<Task[]> {
  const tool = dig(await folder.data(folder.find("pyproject.toml")), "tool");
  const hatch = Object.entries(await hatchEnvironments(folder))
    .filter(([env]) => /^[\w.-]+$/.test(env) && !env.startsWith("hatch-"))
    .flatMap(([env, config]) =>
      scripts(dig(config, "scripts"), env === "default" ? "hatch run " : `hatch run ${env}:`).map((task) => ({
        ...task,
        name: hatchName(env, task.name),
        source: folder.find("hatch.toml"),
      })),
    );
  return [
    ...hatch,
    ...scripts(dig(tool, "pdm.scripts"), "pdm run "),
    ...scripts(dig(tool, "poe.tasks"), `${prefix}poe `),
    ...scripts(dig(tool, "taskipy.tasks"), `${prefix}task `),
  ];
}

export async function hatchEnvironments(folder: Folder): Promise<Record<string, unknown>> {
  const own = dig(await folder.data(folder.find("hatch.toml")), "envs");
  return table(own ?? dig(await folder.data(folder.find("pyproject.toml")), "tool.hatch.envs"));
}

/** Hatch installs pytest only into the environments that ask for it. */
export function hatchPytest(envs: Record<string, unknown>): string | undefined {
  const runsPytest = (env: string): boolean =>
    scripts(dig(envs[env], "scripts"), "").some(({ body }) => /\bpytest\b/.test(body));
  const env = ["test", "tests"].find(runsPytest);
  return env && `hatch run ${env}:pytest <file>::<test>`;
}

/** In `types:check` the environment says what the script is for; in `style:lint` the script does. */
function hatchName(env: string, script: string): string {
  if (env === "default" || /^(lint|format|fmt|typing)$/.test(script)) return script;
  if (script === env || /^(run|check|test|build)$/.test(script)) return env === "types" ? "typecheck" : env;
  return `${env}:${script}`;
}

function scripts(section: unknown, runner: string): Task[] {
  const all = table(section);
  const steps = (script: unknown): string[] =>
    list(script).flatMap((step) => {
      const { cmd, shell, ref, call, script: entry, composite, sequence } = table(step);
      if (composite ?? sequence) return steps(composite ?? sequence);
      return typeof step === "string" ? step : strings(cmd ?? shell ?? ref ?? call ?? entry).join(" ");
    });
  return Object.entries(all).map(([name, script]) => {
    const callsSibling = (step: string): boolean => {
      const [word = ""] = step.split(" ");
      return word !== name && Object.hasOwn(all, word);
    };
    const body = steps(script).map((step) => (callsSibling(step) ? runner + step : step));
    return { name, run: runner + name, body: body.join("\n") };
  });
}
