import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { type Place, pathWithin } from "../place";

/** The files under `paths` that git tracks, or that it ignores and does not track. Outside git, or without it, there are none. */
export function listGitFiles(
  { repository, root, env }: Place,
  which: "tracked" | "ignored",
  paths: string[],
): string[] {
  const pathspecs = paths.flatMap((path) => pathWithin(root, path) || []);
  if (!repository || pathspecs.length === 0) return [];
  // A repository's config may name a file system monitor, which git would start.
  const command = ["-c", "core.fsmonitor=false", "--literal-pathspecs", "ls-files", "-z"];
  const filter = which === "ignored" ? ["--others", "--ignored", "--exclude-standard"] : [];
  const { stdout } = spawnSync("git", [...command, ...filter, "--", ...pathspecs], {
    cwd: root,
    env,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return (stdout ?? "").split("\0").flatMap((file) => (file ? join(root, file) : []));
}
