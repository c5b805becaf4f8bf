import { copyFileSync, lstatSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { REPORTS_DIR, SquadError } from "@squad/core";
import { findRepository } from "../disk/find-repository";
import { OPAQUE_MODE } from "./file-change";
import { Git } from "./git";

/** A larger file is told apart by its size and time, and never read. */
export const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_DIRTY_FILES = 100_000;
const MAX_DIRTY_BYTES = 2 * 2 ** 30;

export interface Snapshot {
  /** Every tracked or untracked file that git does not ignore. */
  tree: string;
  /** Absent before the first commit. */
  head?: string;
  /** Absent when HEAD is detached. */
  branch?: string;
}

interface Dirty {
  /** In Latin-1, which carries any bytes through unchanged. */
  path: string;
  /** Set when the file is gone: an id of the right length for this repository. */
  deleted?: string;
}

/** Records the working tree in the gate's own store, through a copy of the index. */
export function takeSnapshot(git: Git): Snapshot {
  return git.withScratch("index", (index) => {
    copyIndex(join(git.repository.gitDir, "index"), index);
    const flags = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "-uall"];
    const records = git
      .bytes(["status", ...flags], { index })
      .toString("latin1")
      .split("\0");
    stage(git, index, records.flatMap(dirtyFile));

    const header = (key: string): string | undefined => {
      const value = records.find((record) => record.startsWith(`# branch.${key} `))?.split(" ")[2];
      return value && !/^\((initial|detached)\)$/.test(value) ? decode(value) : undefined;
    };
    return {
      tree: git.text(["write-tree", "--missing-ok"], { index }),
      head: header("oid"),
      branch: header("head"),
    };
  });
}

function copyIndex(original: string, copy: string): void {
  const stats = statSync(original, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(original, copy);
  // Git trusts a file's size and time only if it is older than the index, so the copy must not look newer.
  const seconds = Math.floor(stats.mtimeMs / 1000);
  utimesSync(copy, seconds, seconds);
}

/** A status record, if its file differs from the index. The format is in git-status(1). */
function dirtyFile(record: string): Dirty[] {
  const fields = record.split(" ");
  const after = (count: number): string => fields.slice(count).join(" ");
  const gone = (mode: number, id: number): string | undefined =>
    fields[mode] === "000000" ? fields[id] : undefined;
  if (fields[0] === "?")
    return record.startsWith(`? ${REPORTS_DIR}/`) ? [] : [{ path: after(1).replace(/\/$/, "") }];
  if (fields[0] === "u") return [{ path: after(10), deleted: gone(6, 7) }];
  return fields[0] === "1" && fields[1]?.[1] !== "." ? [{ path: after(8), deleted: gone(5, 7) }] : [];
}

function stage(git: Git, index: string, files: Dirty[]): void {
  if (files.length > MAX_DIRTY_FILES) throw tooMuch(`more than ${MAX_DIRTY_FILES} files`);
  const root = Buffer.from(`${git.repository.root}/`);
  const entries: string[] = [];
  const paths: string[] = [];
  let bytes = 0;
  for (const { path, deleted } of files) {
    const file = Buffer.concat([root, Buffer.from(path, "latin1")]);
    const stats = deleted ? undefined : lstatSync(file, { throwIfNoEntry: false });
    if (deleted) {
      entries.push(`0 ${deleted}\t${path}\0`);
    } else if (stats?.isDirectory()) {
      entries.push(`${OPAQUE_MODE} ${nestedRepositoryId(git, file.toString())}\t${path}\0`);
    } else if (stats && stats.size > MAX_FILE_BYTES) {
      entries.push(`${OPAQUE_MODE} ${idOf(git, `${stats.size} ${stats.mtimeMs}`)}\t${path}\0`);
    } else {
      paths.push(`${path}\0`);
      bytes += stats?.size ?? 0;
    }
  }
  if (bytes > MAX_DIRTY_BYTES) throw tooMuch("more than 2 GB");

  const update = (lines: string[], ...flags: string[]): void => {
    const input = Buffer.from(lines.join(""), "latin1");
    if (lines.length > 0) git.bytes(["update-index", "--add", "--replace", "-z", ...flags], { index, input });
  };
  update(entries, "--index-info");
  update(paths, "--remove", "--stdin");
}

/** An id that follows a submodule's files, and is its commit when they are clean. */
function nestedRepositoryId(git: Git, folder: string): string {
  const repository = findRepository(folder);
  if (!repository || repository.root === git.repository.root) return idOf(git, folder);
  return git.withScratch("nested", (store) => {
    const nested = new Git(repository, store);
    const { tree, head } = takeSnapshot(nested);
    return head && nested.text(["rev-parse", `${head}^{tree}`]) === tree ? head : idOf(git, tree);
  });
}

function idOf(git: Git, description: string): string {
  return git.text(["hash-object", "--stdin"], { input: description });
}

function decode(latin1: string): string {
  return Buffer.from(latin1, "latin1").toString();
}

function tooMuch(amount: string): SquadError {
  return new SquadError("tree-too-large", `The working tree holds ${amount} of uncommitted files.`, {
    hint: "Add generated folders to .gitignore.",
  });
}
