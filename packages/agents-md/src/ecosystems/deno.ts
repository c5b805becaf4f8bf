import { dig, string, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

export const deno: Toolchain = {
  name: "Deno",
  manifests: ["deno.json", "deno.jsonc"],
  languages: ["TypeScript", "JavaScript"],
  async read({ folder, manifest }) {
    const json = await folder.data(manifest);
    // A Node.js project may keep this file only to publish to JSR.
    if (folder.has("package.json") && !folder.has("deno.lock") && !dig(json, "tasks")) return undefined;
    const permissions =
      string(dig(json, "tasks.test"))
        ?.match(/ (-A|--allow-\w+|--unstable-[\w-]+)(?= |$)/g)
        ?.join("") ?? "";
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
      standard: {
        test: "deno test",
        singleTest: `deno test${permissions} <file>`,
        lint: "deno lint",
        format: "deno fmt",
      },
      ciSpelling: { test: /^deno test( (-A|--allow-[\w-]+|--unstable[\w-]*|--doc|--parallel))+$/ },
    };
  },
};
