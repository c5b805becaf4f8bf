import { LOCK_FILE, REPORTS_DIR } from "@squad/core";
import { PARTIAL_SUFFIX } from "@squad/gate";
import { localPath, type Site } from "../disk/site";
import { sameContent } from "../text/same-content";
import { storeAttempt } from "./attempted-merge";
import { type Lock, MAX_LOCK_BYTES } from "./lock";
import type { Change } from "./plan";
import { currentBases } from "./plan-files";
import { planGenerated } from "./plan-generated";
import { planSettings } from "./plan-settings";

export interface Removal {
  changes: Change[];
  /** Why each path stays. */
  left: Map<string, string>;
}

const EDITED = "it has your changes";

/** Takes out what the lock records and the user has not changed. The lock goes last, so a killed run can go on. */
export async function planRemove(site: Site, lock: Lock): Promise<Removal> {
  const { folder } = site;
  const changes: Change[] = [];
  const left = new Map<string, string>();
  const hasAttempts = folder.list(localPath(site, "merges")).length > 0;

  for (const [path, locked] of Object.entries(lock.settings)) {
    const { change } = await planSettings(folder, { path, locked });
    if (change) changes.push(change);
  }
  for (const [path, written] of Object.entries({ ...currentBases(site, lock), ...lock.started })) {
    const before = folder.bytes(path);
    if (before && sameContent(path, before, written)) changes.push({ path, before, kind: "text" });
    else if (before) left.set(path, EDITED);
    if (hasAttempts) changes.push(...storeAttempt(site, path, undefined));
  }
  for (const change of (await planGenerated(folder, {}, lock)).changes) {
    if (change.backup) left.set(change.path, EDITED);
    else changes.push(change);
  }

  const lockPath = site.own(LOCK_FILE);
  const recorded = Object.keys({
    ...lock.pending?.bases,
    ...lock.generated,
    ...lock.started,
    ...lock.settings,
  });
  const partials = [...recorded, lockPath].map((path) => path + PARTIAL_SUFFIX);
  const hasBackups =
    changes.some(({ backup }) => backup) || folder.list(localPath(site, "backups")).length > 0;
  if (hasBackups) left.set(localPath(site, ""), "backups of your files");
  for (const path of [...partials, ...(hasBackups ? [] : [localPath(site, ".gitignore")]), lockPath]) {
    const before = folder.bytes(path, MAX_LOCK_BYTES);
    if (before) changes.push({ path, before, kind: path === lockPath ? "generated" : "internal" });
  }

  const topOf = (path: string): string => path.split("/", site.own("").split("/").length).join("/");
  const handled = new Set([...changes.map(({ path }) => path), ...left.keys()].map(topOf));
  for (const path of folder.list(site.own("")).map(site.own)) {
    if (!handled.has(path)) left.set(path, "it is yours");
  }
  if (!site.userHost && folder.list(".github").some((name) => `.github/${name}` === REPORTS_DIR)) {
    left.set(`${REPORTS_DIR}/`, "the review reports");
  }
  return { changes, left };
}
