import { rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { SquadError } from "@squad/core";
import { PARTIAL_SUFFIX, writeAtomic } from "@squad/gate";
import type { Change } from "../plan/plan";
import { isWithin } from "./folder";
import { localPath, type Site } from "./site";

/** Makes the changes in order, each whole or not at all. Gives the path of each backup, by the file's path. */
export function applyChanges(site: Site, changes: Change[], now: Date): Map<string, string> {
  const { folder } = site;
  const backups = new Map<string, string>();
  const backupDir = localPath(site, `backups/${now.toISOString().replace(/[-:]/g, "")}`);
  // Every path is checked before the first write.
  for (const path of [backupDir, ...changes.map((change) => change.path)]) folder.locate(path);

  const write = (path: string, content: Buffer | string): void => {
    const ignore = localPath(site, ".gitignore");
    if (path.startsWith(localPath(site, "")) && !folder.bytes(ignore))
      writeAtomic(folder.locate(ignore), "*\n");
    writeAtomic(folder.locate(path), content);
  };

  for (const change of changes) {
    const { path, before, after, backup } = change;
    refuseIfSavedMeanwhile(site, change);
    try {
      if (backup && before) {
        const copy = `${backupDir}/${path.replace(/^\./, "")}`;
        write(copy, before);
        backups.set(path, copy);
      }
      if (after === undefined) remove(site, path);
      else write(path, after);
    } catch (error) {
      // A failed write does not say which file it was for.
      if (error instanceof Error) error.message = `Cannot change ${folder.show(path)}: ${error.message}`;
      throw error;
    }
  }
  return backups;
}

function refuseIfSavedMeanwhile({ folder }: Site, { path, before, kind }: Change): void {
  const live = kind === "text" || kind === "merged" ? folder.bytes(path) : undefined;
  if (live && !before?.equals(live)) {
    throw new SquadError("changed-meanwhile", `${folder.show(path)} changed while Squad was working.`, {
      hint: "Run the command again.",
      exitCode: 1,
    });
  }
}

/** Deletes a link and not what it points to, and then the folders that this leaves empty. */
function remove({ folder, root }: Site, path: string): void {
  const file = join(root, path);
  folder.locate(dirname(path));
  for (const leftover of [file, file + PARTIAL_SUFFIX]) rmSync(leftover, { force: true });
  for (let dir = dirname(file); dir !== root && isWithin(root, dir); dir = dirname(dir)) {
    try {
      rmdirSync(dir);
    } catch {
      // It holds something else, or is a link.
      return;
    }
  }
}
