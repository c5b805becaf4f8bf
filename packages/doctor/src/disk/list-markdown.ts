import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, sep } from "node:path";
import { pathWithin } from "../place";

export interface Listing {
  /** Sorted by `name`, which is the path below the folder, with forward slashes. */
  files: { path: string; name: string }[];
  /** Links that lead back to themselves, or to a folder that holds them. */
  loops: string[];
  unreadable: { path: string; error: string }[];
}

/** Finds Markdown files as hosts do: links are followed, and whatever has several paths counts once. */
export function listMarkdown(start: string, enters: (name: string, isFolder: boolean) => boolean): Listing {
  const listing: Listing = { files: [], loops: [], unreadable: [] };
  const files: { path: string; name: string; real: string }[] = [];
  const visited = new Set<string>();
  const links = [{ path: start, name: "", parent: "" }];

  function walk(path: string, name: string, real: string): void {
    if (visited.has(real)) return;
    visited.add(real);
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (!enters(entry.name, entry.isDirectory())) continue;
      const child = { path: path + sep + entry.name, name: name ? `${name}/${entry.name}` : entry.name };
      const childReal = real + sep + entry.name;
      // Links wait, so that a folder is known by its own name rather than by a link's.
      if (entry.isSymbolicLink()) links.push({ ...child, parent: real });
      else if (entry.isDirectory()) attempt(child, () => walk(child.path, child.name, childReal));
      else if (entry.name.endsWith(".md")) files.push({ ...child, real: childReal });
    }
  }

  function attempt({ path, name }: Listing["files"][number], step: () => void): void {
    try {
      step();
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (name.endsWith(".md")) files.push({ path, name, real: path });
      else if (code === "ELOOP") listing.loops.push(path);
      else if (code !== "ENOENT" && code !== "ENOTDIR") listing.unreadable.push({ path, error: code });
    }
  }

  for (const link of links) {
    attempt(link, () => {
      const real = realpathSync.native(link.path);
      const name = basename(link.path);
      if (!statSync(real).isDirectory()) {
        if (name.endsWith(".md")) files.push({ path: link.path, name: link.name || name, real });
        return;
      }
      if (link.parent && pathWithin(real, link.parent) !== undefined) listing.loops.push(link.path);
      if (!link.parent || enters(name, true)) walk(link.path, link.name, real);
    });
  }

  files.sort((a, b) => (a.name < b.name ? -1 : 1));
  const lastByTarget = new Map(files.map((file) => [file.real, file]));
  listing.files = files.filter((file) => lastByTarget.get(file.real) === file);
  return listing;
}
