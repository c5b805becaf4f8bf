import { chmodSync, lstatSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export const PARTIAL_SUFFIX = ".squad-partial";

/**
 * Leaves the old file or the new one, never a part. Callers hold a lock, so the partial file can have a
 * fixed name, and the next write clears up after a kill.
 */
export function writeAtomic(path: string, content: string | Uint8Array): void {
  const partial = path + PARTIAL_SUFFIX;
  const mode = statSync(path, { throwIfNoEntry: false })?.mode;
  mkdirSync(dirname(path), { recursive: true });
  try {
    // Creating it afresh keeps a symlink of that name from being followed.
    if (lstatSync(partial, { throwIfNoEntry: false })) rmSync(partial);
    writeFileSync(partial, content, { flag: "wx", mode });
    if (mode) chmodSync(partial, mode);
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}
