import { dig, string, strings, table } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Offers, Toolchain } from "../toolchain";
import { nodeManager } from "./node-manager";
import { nodeScripts } from "./node-scripts";
import { nodeTests } from "./node-tests";

const FRAMEWORKS = {
  next: "Next.js",
  nuxt: "Nuxt",
  astro: "Astro",
  "@angular/core": "Angular",
  "@nestjs/core": "NestJS",
  "react-native": "React Native",
  react: "React",
  vue: "Vue",
  svelte: "Svelte",
  express: "Express",
  fastify: "Fastify",
  electron: "Electron",
};

const OUTPUTS = ["dist", "build", "lib", "out"];

export const node: Toolchain = {
  name: "Node.js",
  manifests: ["package.json"],
  languages: ["TypeScript", "JavaScript"],
  async read(reading) {
    const { folder, manifest, workspace } = reading;
    const json = await folder.data(manifest);
    const dependencies = (of: unknown): object => ({
      ...table(dig(of, "dependencies")),
      ...table(dig(of, "devDependencies")),
    });
    const own = dependencies(json);
    const manager = await nodeManager(reading);
    // Yarn does not let a member run the tools of the workspace's root.
    const shared = manager.name === "yarn" ? undefined : await workspace?.folder.data(manifest);
    const reachable = { ...dependencies(shared), ...own };
    if (folder.has("deno.lock") && !manager.lockfile) return undefined;
    const members = [
      ...strings(dig(json, "workspaces")),
      ...strings(dig(json, "workspaces.packages")),
      ...strings(dig(await folder.data(folder.find("pnpm-workspace.yaml")), "packages")),
    ];
    const tasks = nodeScripts(table(dig(json, "scripts")), manager, members.length > 0);

    const tool = (name: string, command: string, ...configs: string[]): string | false =>
      name in reachable && folder.has(...configs) && `${manager.exec} ${command}`;
    const tsconfig = folder.text(folder.find("tsconfig.json"));
    const fallback: Offers = {
      ...nodeTests(folder, manager, tasks, members.length > 0 ? {} : own, reachable),
      lint:
        tool("eslint", "eslint .", "eslint.config.*", ".eslintrc*") ||
        tool("@biomejs/biome", "biome check .", "biome.json*") ||
        tool("oxlint", "oxlint", ".oxlintrc*") ||
        ("xo" in own && `${manager.exec} xo`) ||
        ("standard" in own && `${manager.exec} standard`),
      format:
        tool("prettier", "prettier --write .", ".prettierrc*", "prettier.config.*") ||
        tool("@biomejs/biome", "biome format --write .", "biome.json*") ||
        tool("oxfmt", "oxfmt", ".oxfmtrc*"),
      // A config that only lists references checks nothing, and a workspace's root config is seldom a project.
      typecheck:
        members.length === 0 &&
        !/"references"|"files": *\[\]/.test(tsconfig) &&
        (tool("vue-tsc", "vue-tsc --noEmit", "tsconfig.json") ||
          tool("typescript", "tsc --noEmit", "tsconfig.json")),
    };
    return {
      stack: {
        version:
          (await pinnedVersion(folder, ["node", "nodejs"], ".nvmrc", ".node-version")) ??
          string(dig(json, "volta.node") ?? dig(json, "engines.node")),
        packageManager: manager.name,
        packageManagerVersion: manager.version,
        lockfile: manager.lockfile,
        frameworks: Object.entries(FRAMEWORKS).flatMap(([name, title]) =>
          name in table(dig(json, "dependencies")) ? title : [],
        ),
      },
      tasks,
      members,
      standard: { install: !workspace && manager.install },
      // A stock .gitignore names them all, so the project's own files have to name the folder too.
      outputs: OUTPUTS.filter((name) =>
        new RegExp(`["/ ]${name}/|"outDir": *"(\\./)?${name}"`).test(folder.text(manifest) + tsconfig),
      ),
      packageName: string(dig(json, "name")),
      fallback,
    };
  },
};
