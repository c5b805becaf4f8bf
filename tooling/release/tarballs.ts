import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Env, scratchDir, scratchEnv } from "../scratch";
import { CHECKOUT, run } from "./run";

/** An environment in which the package managers reach one registry at most, and keep all their files in a scratch HOME. */
export function managerEnv(registry?: string): Env & { HOME: string } {
  const bins = ["node_modules/.bin", "tooling/node_modules/.bin"].map((folder) => join(CHECKOUT, folder));
  const settings = {
    ...(registry ? { registry } : { offline: "true" }),
    fetch_retries: "0",
    update_notifier: "false",
  };
  return scratchEnv({
    PATH: [...bins, process.env.PATH].join(delimiter),
    ...Object.fromEntries(
      Object.entries(settings).flatMap(([key, value]) =>
        ["npm", "pnpm"].map((tool) => [`${tool}_config_${key}`, value]),
      ),
    ),
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_yes: "true",
    pnpm_config_minimum_release_age: "0",
  });
}

/** Packs every published package as it is built now. Gives each tarball's path by the package's folder name. */
export async function packTarballs(): Promise<Record<string, string>> {
  const { root, path } = scratchDir();
  await run(`pnpm --filter './packages/*' pack --pack-destination '${root}'`, {
    root: CHECKOUT,
    env: managerEnv(),
  });
  return Object.fromEntries(
    readdirSync(root).map((name) => [/^squad-(.*)-\d+\./.exec(name)?.[1], path(name)]),
  );
}
