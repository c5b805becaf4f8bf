import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { shellWord } from "@squad/core";
import { foldersUp, installRoot, readPackageJson } from "../packs/package-folders";
import type { Context } from "./context";

const RUNNERS: [lockFile: string, command: string][] = [
  ["pnpm-lock.yaml", "pnpm exec squad"],
  ["yarn.lock", "yarn squad"],
  ["bun.lock", "bun run squad"],
  ["bun.lockb", "bun run squad"],
];

/** How to start Squad from `cwd`. With no local bin, `npx squad` would fetch a stranger's package. */
export function invocation({ cwd, env, pack, script }: Context): string {
  if (process.versions.pnp) return "yarn squad";
  const project = foldersUp(cwd).find((folder) => existsSync(join(folder, "node_modules/.bin/squad")));
  if (project) {
    const used = RUNNERS.find(([file]) =>
      foldersUp(project).some((folder) => existsSync(join(folder, file))),
    );
    return existsSync(join(project, "package-lock.json")) || !used ? "npx squad" : used[1];
  }

  const root = installRoot(pack);
  // The temporary project of npx or dlx depends on just the package that the user named.
  const isTemporary = root && /[\\/](_npx|dlx)[\\/]/.test(root);
  const [named] = isTemporary ? Object.entries(readPackageJson(root).dependencies ?? {}) : [];
  if (root && named) {
    const [name, spec] = named;
    if (spec.startsWith("file:"))
      return `npx ${shellWord(`file:${resolve(root, spec.slice("file:".length))}`)}`;
    return `npx ${shellWord(spec.includes(":") ? spec : name)}`;
  }

  const onPath = !script.includes("node_modules") && env.PATH?.split(delimiter).includes(dirname(script));
  return onPath ? "squad" : `node ${shellWord(script)}`;
}
