import { SquadError } from "@squad/core";
import { localPath, type Site } from "../disk/site";
import { plainText, sameContent, withLineEndsOf } from "../text/same-content";
import type { Change } from "./plan";

export function attemptPath(site: Site, path: string): string {
  return localPath(site, `merges/${path.replace(/^\./, "")}`);
}

/** The copy that the user works on, and the attempt as it was made, by which both staleness and work show. */
function readAttempt(
  site: Site,
  path: string,
): Record<"working" | "pristine", { path: string; before?: Buffer }> {
  const read = (file: string): { path: string; before?: Buffer } => ({
    path: file,
    before: site.folder.bytes(file),
  });
  return { working: read(attemptPath(site, path)), pristine: read(`${attemptPath(site, path)}.attempt`) };
}

/** Saves an attempt, or with none clears the last one away. Work on an attempt that still holds is left alone. */
export function storeAttempt(site: Site, path: string, attempt: string | undefined, used = false): Change[] {
  const { working, pristine } = readAttempt(site, path);
  if (working.before && attempt !== undefined && pristine.before?.toString() === attempt) return [];
  const backup =
    !used && working.before && !sameContent(path, working.before, pristine.before ?? attempt ?? "");
  return [{ ...working, backup }, pristine]
    .filter(({ before }) => before || attempt !== undefined)
    .map((file) => ({ ...file, after: attempt, kind: "internal" }));
}

/** The user's resolution, unless the file or the release has changed under it. */
export function finishedMerge(site: Site, path: string, attempt: string, live?: Buffer): Change | undefined {
  const { working, pristine } = readAttempt(site, path);
  if (!working.before || pristine.before?.toString() !== attempt) return undefined;
  const text = plainText(site.folder.text(working.path) ?? "");
  if (text === attempt || !text.trim() || /^([<|>])\1{6} /m.test(text)) {
    throw new SquadError(
      "unfinished-merge",
      `The merge in ${site.folder.show(working.path)} is not finished.`,
      {
        hint: "Edit it until it reads as you want, with no conflict marker left.",
        exitCode: 1,
      },
    );
  }
  return { path, before: live, after: withLineEndsOf(live, text), kind: "merged", backup: true };
}
