import { captures, dig, list, string } from "../read/data";
import { unlessIgnored } from "../read/source-folders";
import type { Reading } from "../toolchain";

export interface NodeManager {
  name: string;
  version?: string;
  lockfile?: string;
  install: string;
  exec: string;
  /** What goes between a script's name and an option for that script. */
  beforeOptions: string;
  run(script: string): string;
  /** Runs a script in every member of the workspace that has it. */
  runEverywhere(script: string): string | undefined;
}

const LOCKFILES: Record<string, string[]> = {
  pnpm: ["pnpm-lock.yaml"],
  bun: ["bun.lock", "bun.lockb"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

const CI_INSTALL = /^(npm|pnpm|yarn|bun)(?: (?:ci|install|i))?(?: --(?!global|version|location)\S+)*$/gm;

/** A script by one of these names needs `run`, or the manager's own command answers instead. */
const BUILT_IN = /^(setup|check|ci|deps|info|init|link|list|pack|audit|help|docs|env|config|version)$/;

/** The declared manager, or else the one whose lockfile is here; CI settles a doubt. A member uses its workspace's. */
export async function nodeManager({ folder: own, manifest, workspace, ci }: Reading): Promise<NodeManager> {
  const folder = workspace?.folder ?? own;
  const json = await folder.data(manifest);
  const field =
    string(dig(json, "packageManager")) ??
    string(dig(list(dig(json, "devEngines.packageManager"))[0], "name"));
  const [, declared, version] = field?.match(/^(npm|pnpm|yarn|bun)(?:@([^+]+)|$)/) ?? [];
  const locked = Object.keys(LOCKFILES).filter((name) => folder.has(...(LOCKFILES[name] ?? [])));
  const installers = captures(ci.join("\n"), CI_INSTALL);
  const name =
    workspace?.findings.stack?.packageManager ??
    declared ??
    installers.find((name) => locked.includes(name)) ??
    locked[0] ??
    // A library that commits no lockfile may try every manager in CI, and npm is on every machine.
    (installers.includes("npm") ? "npm" : installers[0]) ??
    (folder.has("pnpm-workspace.yaml") ? "pnpm" : folder.has(".yarnrc.yml") ? "yarn" : "npm");
  const lockfile = folder.find(...(LOCKFILES[name] ?? []));
  const isModernYarn = folder.has(".yarnrc.yml") || /^[2-9]/.test(version ?? "");
  return {
    name,
    version,
    lockfile,
    install: name === "npm" && unlessIgnored(folder, lockfile) ? "npm ci" : `${name} install`,
    exec: { npm: "npx", pnpm: "pnpm exec", bun: "bunx" }[name] ?? name,
    beforeOptions: name === "npm" ? " -- " : " ",
    run(script) {
      const needsRun = name === "bun" || (name === "npm" ? script !== "test" : BUILT_IN.test(script));
      return `${name} ${needsRun ? "run " : ""}${script}`;
    },
    runEverywhere: (script) =>
      ({
        npm: `npm run ${script} --workspaces --if-present`,
        pnpm: `pnpm -r ${script}`,
        bun: `bun run --filter '*' ${script}`,
        // Yarn 1 stops at the first member that lacks the script.
        yarn: isModernYarn ? `yarn workspaces foreach -A run ${script}` : undefined,
      })[name],
  };
}
