import { dig, list, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

export const taskfile: Toolchain = {
  name: "Task",
  manifests: [
    "Taskfile.yml",
    "Taskfile.yaml",
    "taskfile.yml",
    "taskfile.yaml",
    "Taskfile.dist.yml",
    "Taskfile.dist.yaml",
  ],
  async read({ folder, manifest }) {
    const tasks = Object.entries(table(dig(await folder.data(manifest), "tasks")));
    const call = (step: unknown): string[] =>
      strings(dig(step, "task") ?? step).map((name) => `task ${name}`);
    return {
      tasks: tasks.map(([name, task]) => {
        const { cmds, cmd, deps, internal, requires, watch } = table(task);
        const steps = list(cmds ?? cmd ?? task).flatMap((step) =>
          dig(step, "task") ? call(step) : strings(dig(step, "cmd") ?? step),
        );
        return {
          name,
          run: `task ${name}`,
          body: [...list(deps).flatMap(call), ...steps].join("\n"),
          internal: internal === true || watch === true || requires !== undefined,
        };
      }),
    };
  },
};
