import type { ChangeKind } from "@squad/core";
import { type FileChange, isOpaque, modeOf, readBlobs } from "./file-change";
import type { Git } from "./git";

export interface FileKind {
  path: string;
  kind: ChangeKind;
  reason: string;
}

export interface FileVersions {
  path: string;
  before: Buffer | undefined;
  after: Buffer | undefined;
}

/** Files are read a few at a time, which bounds memory and lets a caller stop at the first `code`. */
const BATCH = 12;

export async function* classifyChanges(git: Git, files: FileChange[]): AsyncGenerator<FileKind> {
  const textual: FileChange[] = [];
  for (const file of files) {
    const reason = notText(file);
    if (reason) yield { path: file.path, kind: "code", reason };
    else textual.push(file);
  }
  for (const versions of readVersions(git, textual)) {
    const { classifyFile } = await import("../classify/index");
    yield { path: versions.path, ...(await classifyFile(versions)) };
  }
}

export function* readVersions(git: Git, files: FileChange[]): Generator<FileVersions> {
  for (let start = 0; start < files.length; start += BATCH) {
    const batch = files.slice(start, start + BATCH);
    const blobs = readBlobs(
      git,
      batch.flatMap(({ before, after }) => [before, after]),
    );
    yield* batch.map(({ path }, index) => ({ path, before: blobs[2 * index], after: blobs[2 * index + 1] }));
  }
}

/** Why a change is code whatever its text says. */
export function notText(file: FileChange): string | undefined {
  const modes = [file.before, file.after].flatMap((entry) => (entry ? [modeOf(entry)] : []));
  if (isOpaque(file)) return "a submodule or a very large file";
  if (modes.includes("120000")) return "a symbolic link";
  return new Set(modes).size > 1 ? "the file's mode changed" : undefined;
}
