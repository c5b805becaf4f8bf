import { posix } from "node:path";
import { isSquadError, jsonLines, type Layer, ownProfiles, type Problem, parseManifest } from "@squad/core";
import { plainText } from "../text/same-content";

type ReadText = (path: string) => string | undefined;

/**
 * Reads a manifest and the profiles that it names. `file` is its name in messages. Faults go into
 * `problems`, so that one run lists them all.
 */
export function readLayer(path: string, file: string, read: ReadText, problems: Problem[]): Layer {
  const attempt = <T>(action: () => T): T | undefined => {
    try {
      return action();
    } catch (error) {
      if (!isSquadError(error) || error.code === "incompatible-core") throw error;
      const message = [error.message, error.hint].join(" ").trim();
      problems.push(...(error.problems.length > 0 ? error.problems : [{ file, message }]));
      return undefined;
    }
  };
  const source = attempt(() => read(path) ?? "");
  const manifest = (source === undefined ? undefined : attempt(() => parseManifest(source, file))) ?? {};
  const profiles = ownProfiles(manifest).flatMap((profile) => {
    const text = attempt(() => read(profilePath(path, profile)));
    return text === undefined ? [] : [[profile, plainText(text)]];
  });
  let lines: Layer["lineOf"];
  const lineOf: Layer["lineOf"] = (keys) => {
    lines ??= jsonLines(source ?? "");
    return lines(keys);
  };
  return { file, manifest, profiles: Object.fromEntries(profiles), lineOf };
}

/** Where a profile is, given its path as a manifest spells it, on whichever system that was written. */
export function profilePath(manifestPath: string, profile: string): string {
  const path = profile.replaceAll("\\", "/");
  return posix.isAbsolute(path) ? path : posix.join(posix.dirname(manifestPath), path);
}
