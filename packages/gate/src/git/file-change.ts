import { REPORTS_DIR } from "@squad/core";
import type { Git } from "./git";

/** A file's mode and id as git prints them, such as `100644 e69de29…`. */
export type Entry = string;

/** Git's mode for a submodule. It needs no object behind it, so it also stands in for a very large file. */
export const OPAQUE_MODE = "160000";

export interface FileChange {
  path: string;
  /** Absent on the side where the file does not exist. */
  before?: Entry;
  after?: Entry;
}

export const modeOf = (entry: Entry): string => entry.slice(0, 6);
export const idOf = (entry: Entry): string => entry.slice(7);

export function isOpaque({ before, after }: FileChange): boolean {
  return [before, after].some((entry) => entry?.startsWith(OPAQUE_MODE));
}

export function byPath(files: FileChange[]): Map<string, FileChange> {
  return new Map(files.map((file) => [file.path, file]));
}

/** The files that differ between two trees or commits. With no `from`, every file is new. */
export function diffTrees(git: Git, from: string | undefined, to: string): FileChange[] {
  if (from === to) return [];
  const start = from ?? git.text(["hash-object", "-t", "tree", "--stdin"], { input: "" });
  const output = git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", start, to]);
  const entry = (mode?: string, id?: string): Entry | undefined =>
    mode === "000000" ? undefined : `${mode} ${id}`;
  return [...output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)]
    .map(([, oldMode, newMode, oldId, newId, path]) => ({
      path: path as string,
      before: entry(oldMode, oldId),
      after: entry(newMode, newId),
    }))
    .filter(({ path }) => !path.startsWith(`${REPORTS_DIR}/`));
}

/** What turns one version of a change into another. A file that has left the change is back as it was. */
export function changeBetween(earlier: FileChange[], later: FileChange[]): FileChange[] {
  const then = byPath(earlier);
  const now = byPath(later);
  const moved = later.map((file) =>
    then.has(file.path) ? { ...file, before: then.get(file.path)?.after } : file,
  );
  const undone = earlier
    .filter(({ path }) => !now.has(path))
    .map(({ path, before, after }) => ({ path, before: after, after: before }));
  return [...moved, ...undone].filter(({ before, after }) => before !== after);
}

/** Fills a scratch index with one side of some changes. */
export function withIndexOf<T>(
  git: Git,
  files: FileChange[],
  side: "before" | "after",
  work: (index: string) => T,
): T {
  return git.withScratch("index", (index) => {
    const input = files.map((file) => (file[side] ? `${file[side]}\t${file.path}\0` : "")).join("");
    git.bytes(["update-index", "-z", "--index-info"], { index, input });
    return work(index);
  });
}

/** The contents of some entries, in one call. Undefined for an absent entry or a missing object. */
export function readBlobs(git: Git, entries: (Entry | undefined)[]): (Buffer | undefined)[] {
  const input = entries.map((entry) => (entry ? `${idOf(entry)}\n` : "")).join("");
  const output = git.bytes(["cat-file", "--batch"], { input });
  let offset = 0;
  return entries.map((entry) => {
    if (!entry) return undefined;
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
    offset = Number.isNaN(size) ? start : start + size + 1;
    return Number.isNaN(size) ? undefined : output.subarray(start, start + size);
  });
}
