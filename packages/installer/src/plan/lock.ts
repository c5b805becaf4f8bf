import { posix } from "node:path";
import {
  CONFIG_FILE,
  formatJson,
  HOSTS,
  LOCK_FILE,
  type Manifest,
  normalizeText,
  RULES_FILE,
  SquadError,
} from "@squad/core";
import type { HookSettings } from "@squad/gate";
import { MEGABYTE } from "../disk/folder";
import type { Site } from "../disk/site";
import { mapValues } from "../text/map-values";

const LOCK_VERSION = 1;
export const MAX_LOCK_BYTES = 64 * MEGABYTE;

export type Texts = Record<string, string>;

export interface LockedPackage {
  version: string;
  /** Only a pack has one. With `profiles`, it stands in for the pack when that is out of reach. */
  manifest?: Manifest;
  profiles?: Texts;
  /** The version of @squad/core whose role text it was installed with. */
  core?: string;
}

/** What Squad has put into a settings file that is the user's. */
export interface LockedSettings {
  hooks: HookSettings["hooks"];
  /** The white space inside each container that was there, empty, before. */
  empty: Texts;
}

export interface Lock {
  packages: Record<string, LockedPackage>;
  /** The shared role text, by the version of @squad/core. */
  roles: Record<string, Texts>;
  /** Packs that were once on offer. One that is not in `extends` was taken out, and stays out. */
  seen: string[];
  /** Each editable file as Squad last rendered it: the base of the next merge. */
  files: Texts;
  /** The digest of each file that is replaced and never merged. */
  generated: Texts;
  /** Files that Squad started for the user, as it wrote them. */
  started: Texts;
  settings: Record<string, LockedSettings>;
  /** Present only in mid-run: a file that holds `merged` has moved on to `bases`. */
  pending?: { merged: Texts; bases: Texts };
}

export const EMPTY_LOCK: Lock = {
  packages: {},
  roles: {},
  seen: [],
  files: {},
  generated: {},
  started: {},
  settings: {},
};

/** Texts are stored as lists of lines, which people can review and git can merge. */
function convertTexts(lock: Lock, convert: (text: never) => unknown): Lock {
  const all = (texts: Texts): Texts => mapValues(texts, (text) => convert(text as never) as string);
  const { packages, roles, seen, files, generated, started, settings, pending } = lock;
  return {
    packages: mapValues(packages, (entry) => ({ ...entry, profiles: entry.profiles && all(entry.profiles) })),
    roles: mapValues(roles, all),
    seen: seen.toSorted(),
    files: all(files),
    generated: mapValues(generated, String),
    started: all(started),
    settings: mapValues(settings, ({ hooks, empty }) => ({
      hooks: { ...hooks },
      empty: mapValues(empty, String),
    })),
    pending: pending && { merged: all(pending.merged), bases: all(pending.bases) },
  };
}

export function formatLock(lock: Lock): string {
  const stored = { version: LOCK_VERSION, ...convertTexts(lock, (text: string) => text.split("\n")) };
  return formatJson(stored);
}

export function readLock(site: Site): { lock: Lock; bytes: Buffer } | undefined {
  const bytes = site.folder.bytes(site.own(LOCK_FILE), MAX_LOCK_BYTES);
  if (!bytes) return undefined;
  const file = site.folder.show(site.own(LOCK_FILE));
  let version: unknown;
  try {
    const stored = JSON.parse(normalizeText(bytes.toString()));
    version = stored.version;
    const lock = convertTexts(stored, (lines: string[]) => lines.join("\n"));
    if (version === LOCK_VERSION && isSound(lock, site)) return { lock, bytes };
  } catch {
    // Whatever made it unreadable, the way forward is the one below.
  }
  if (typeof version === "number" && version > LOCK_VERSION) {
    throw new SquadError("newer-lock", `${file} has format ${version}, which needs a newer Squad.`, {
      hint: "Upgrade your Squad packs. Nothing was changed.",
    });
  }
  throw new SquadError("corrupt-lock", `${file} is damaged.`, {
    hint: "Restore it from git (after a merge conflict, either side will do), or delete it and run the command again. No edit of yours is lost either way.",
  });
}

/** A lock comes with a clone, so it must not be able to claim files that Squad would never write. */
function isSound({ packages, files, generated, started, settings, pending }: Lock, site: Site): boolean {
  const hosts = Object.values(HOSTS);
  const isHookFile = (path: string): boolean =>
    hosts.some((host) => path === site.hosted(host, host.hooks.file));
  const isAgentFile = (path: string): boolean =>
    hosts.some(
      (host) => path === site.hosted(host, host.agentFile(posix.basename(path).split(/[.\\]/)[0] ?? "")),
    );
  const isGenerated = (path: string): boolean =>
    path.startsWith(site.own("")) &&
    /^(gate\/\w[\w.-]*|\.gitattributes|config\.schema\.json)$/.test(path.slice(site.own("").length));
  return (
    Object.values(packages).every(({ version }) => typeof version === "string") &&
    Object.keys({ ...files, ...pending?.bases }).every((path) => isAgentFile(path) || isHookFile(path)) &&
    Object.keys(settings).every(isHookFile) &&
    Object.keys(started).every((path) => path === RULES_FILE || path === site.own(CONFIG_FILE)) &&
    Object.keys(generated).every(isGenerated)
  );
}
