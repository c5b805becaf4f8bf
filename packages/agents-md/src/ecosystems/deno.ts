import { dig, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

const PERMISSION = / (-[ARWNES]+|--(allow|unstable)-[\w-]+(=[\w.,/:-]+)?)(?= |$)/g;

export const deno: Toolchain = {
  name: "Deno",
  manifests: ["deno.json", "deno.jsonc"],
  languages: ["TypeScript", "JavaScript"],
  async read({ folder, manifest, workspace }) {
    const json = await folder.data(manifest);
    // A Node.js project may keep this file only to publish to JSR.
    if (folder.has("package.json") && !folder.has("deno.lock") && !dig(json, "tasks")) return undefined;
    const tasks = Object.entries(table(dig(json, "tasks"))).map(([name, task]) => ({
      name,
      run: `deno task ${name}`,
      body: [
        ...strings(dig(task, "dependencies")).map((other) => `deno task ${other}`),
        ...strings(dig(task, "command") ?? task),
      ].join("\n"),
    }));
    // The root's commands cover every member, and only the root knows the permissions that tests need.
    if (workspace) return { tasks };
    const testLine = tasks.find(({ name, body }) => name.startsWith("test") && body.includes("deno test"));
    const permissions = testLine?.body.match(PERMISSION)?.join("") ?? "";
    return {
      stack: { lockfile: folder.find("deno.lock") },
      members: [...strings(dig(json, "workspace")), ...strings(dig(json, "workspace.members"))],
      tasks,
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
