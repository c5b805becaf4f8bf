import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** Contents by relative path. `null` deletes the path. */
export type Files = Record<string, string | Uint8Array | null>;

export interface ScratchDir {
  root: string;
  path(...parts: string[]): string;
  write(files: Files): void;
  read(path: string): string;
  exists(path: string): boolean;
}

const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

const roots: string[] = [];

/** Runs on exit, and after each test file, because vitest ends its workers without an exit event. */
export function removeScratchDirs(): void {
  for (const root of roots.splice(0)) remove(root);
}
process.once("exit", removeScratchDirs);

export function scratchDir(files: Files = {}): ScratchDir {
  // git and the hosts report real paths, and the temporary folder may be a symlink.
  const root = realpathSync(mkdtempSync(join(tmpdir(), "squad-")));
  roots.push(root);
  const path = (...parts: string[]): string => resolve(root, ...parts);
  const write = (changes: Files): void => {
    for (const [name, content] of Object.entries(changes)) {
      if (content === null) {
        remove(path(name));
      } else {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), content);
      }
    }
  };
  write(files);
  return {
    root,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    exists: (name) => existsSync(path(name)),
  };
}
