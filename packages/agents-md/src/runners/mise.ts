import { dig, list, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

export const mise: Toolchain = {
  name: "mise",
  manifests: ["mise.toml", ".mise.toml"],
  async read({ folder, manifest }) {
    const tasks = table(dig(await folder.data(manifest), "tasks"));
    const calls = (pattern: string): string[] =>
      Object.keys(tasks)
        .filter((name) =>
          pattern.endsWith("*") ? name.startsWith(pattern.replace(/\*+$/, "")) : name === pattern,
        )
        .map((name) => `mise run ${name}`);
    return {
      tasks: Object.entries(tasks).map(([name, task]) => {
        const { run = task, file, depends, hide } = table(task);
        const steps = list(run).flatMap((step) => [
          ...strings(step),
          ...strings(dig(step, "task")).flatMap(calls),
        ]);
        return {
          name,
          run: `mise run ${name}`,
          body: [...strings(depends).flatMap(calls), ...strings(file), ...steps].join("\n"),
          internal: hide === true,
          isolated: true,
        };
      }),
    };
  },
};
