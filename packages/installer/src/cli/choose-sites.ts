import { CONFIG_FILE, HOSTS, type HostId, LOCK_FILE, SquadError, suggest } from "@squad/core";
import { hasFile, repositorySite, type Site, userSite } from "../disk/site";
import type { Flags, Input } from "./command";
import type { Context } from "./context";
import { usageError } from "./parse-input";

const HOST_IDS = Object.keys(HOSTS) as HostId[];

export const SITE_FLAGS = {
  user: { description: "Act on your own install, for every workspace, instead of the repository's" },
  host: { value: "hosts", multiple: true, description: "With --user: only these hosts" },
} as const satisfies Flags;

export function parseHosts(values: string[] | undefined): HostId[] | undefined {
  const names = values?.flatMap((value) => value.split(",")).map((name) => name.trim().toLowerCase());
  const unknown = names?.find((name) => !Object.hasOwn(HOSTS, name));
  if (unknown !== undefined) throw usageError(`"${unknown}" is not a host. ${suggest(unknown, HOST_IDS)}`);
  return names && ([...new Set(names)] as HostId[]);
}

/** The sites that the flags name, and where Squad has left a config or a lock. */
export function installedSites({ user, host }: Input<typeof SITE_FLAGS>["flags"], context: Context): Site[] {
  const hosts = parseHosts(host);
  if (hosts && !user) {
    throw usageError("Here --host needs --user.", `A repository's hosts are under "hosts" in its config.`);
  }
  const sites = user ? (hosts ?? HOST_IDS).map((id) => userSite(id, context)) : [repositorySite(context)];
  return sites.filter((site) => hasFile(site, CONFIG_FILE) || hasFile(site, LOCK_FILE));
}

export function requireSites(flags: Input<typeof SITE_FLAGS>["flags"], context: Context): Site[] {
  const sites = installedSites(flags, context);
  if (sites.length > 0) return sites;
  const where = flags.user ? "for this user" : "here";
  const init = `init${flags.user ? " --user" : ""}${flags.host ? ` --host ${parseHosts(flags.host)}` : ""}`;
  throw new SquadError("not-installed", `Squad is not installed ${where}.`, {
    hint: `Install it with: ${context.squad(init)}`,
  });
}

/** A command line that acts on the same site again. */
export function commandFor({ userHost }: Site, context: Context, args: string): string {
  return context.squad(userHost ? `${args} --user --host ${userHost}` : args);
}
