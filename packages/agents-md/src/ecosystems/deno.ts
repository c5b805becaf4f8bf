import { dig, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

export const deno: Toolchain = {
  name: "Deno",
  manifests: ["deno.json", "deno.jsonc"],
  languages: ["TypeScript", "JavaScript"],
  async read({ folder, manifest }) {
    const json = await folder.data(manifest);
    return {
      stack: { lockfile: folder.find("deno.lock") },
      members: [...strings(dig(json, "workspace")), ...strings(dig(json, "workspace.members"))],
      tasks: Object.entries(table(dig(json, "tasks"))).map(([name, task]) => ({
        name,
        run: `deno task ${name}`,
        body: [
          ...strings(dig(task, "dependencies")).map((other) => `deno task ${other}`),
          ...strings(dig(task, "command") ?? task),
        ].join("\n"),
      })),
      standard: { test: "deno test", singleTest: "deno test <file>", lint: "deno lint", format: "deno fmt" },
      ciSpelling: { test: /^deno test( (-A|--allow-[\w-]+|--unstable[\w-]*|--doc|--parallel))+$/ },
    };
  },
};
