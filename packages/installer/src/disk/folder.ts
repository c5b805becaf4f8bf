import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { SquadError } from "@squad/core";

export const MEGABYTE = 2 ** 20;
const MAX_FILE_BYTES = 2 * MEGABYTE;

/** Reads under one root. Paths are relative to it, with forward slashes. */
export interface Folder {
  /** The real path, with symlinks followed. Refuses one that leaves the root. */
  locate(path: string): string;
  bytes(path: string, limit?: number): Buffer | undefined;
  /** As saved, line ends and byte order mark included. */
  text(path: string, limit?: number): string | undefined;
  list(path: string): string[];
  /** The path as messages show it. */
  show(path: string): string;
}

interface Options {
  /** What the root is called in messages. */
  title: string;
  show(path: string): string;
  /** For a user's own folder, where links into a dotfiles repository are the norm. */
  trustLinks?: boolean;
}

export function openFolder(root: string, { title, show, trustLinks }: Options): Folder {
  const refuse = (path: string, fault: string, hint: string): never => {
    throw new SquadError("unusable-file", `${show(path)} ${fault}.`, { hint });
  };
  const realRoot = followLinks(root) ?? root;

  const locate = (path: string): string => {
    const written = resolve(root, path);
    if (!isWithin(root, written)) refuse(path, `is outside ${title}`, `Move the file into ${title}.`);
    const real = followLinks(written);
    const hint = "Replace the link with a real file or folder.";
    if (!real) return refuse(path, "goes through a symlink that leads nowhere", hint);
    if (!trustLinks && (!isWithin(realRoot, real) || isWithin(join(realRoot, ".git"), real))) {
      refuse(path, `goes through a symlink that leaves ${title}, to ${real}`, hint);
    }
    return real;
  };

  const bytes = (path: string, limit = MAX_FILE_BYTES): Buffer | undefined => {
    const file = locate(path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) refuse(path, "is not a regular file", "Move it out of the way.");
    if (stats.size > limit) refuse(path, `is over the limit of ${limit / MEGABYTE} MB`, "Make it smaller.");
    return readFileSync(file);
  };

  const text = (path: string, limit?: number): string | undefined => {
    const content = bytes(path, limit);
    if (content && !isUtf8(content)) refuse(path, "is not UTF-8 text", "Save it as UTF-8.");
    return content?.toString();
  };

  const list = (path: string): string[] => {
    const folder = locate(path);
    return existsSync(folder) ? readdirSync(folder).sort() : [];
  };

  return { locate, bytes, text, list, show };
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Works for a path that does not exist yet. Undefined when a link on the way is broken. */
function followLinks(path: string): string | undefined {
  if (existsSync(path)) return realpathSync.native(path);
  if (lstatSync(path, { throwIfNoEntry: false })) return undefined;
  const parent = followLinks(dirname(path));
  return parent && join(parent, basename(path));
}
