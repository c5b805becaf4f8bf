import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import { isPackageName, MANIFEST_FILE, parseManifest, SquadError, shellWord } from "@squad/core";
import { PARTIAL_SUFFIX, writeAtomic } from "@squad/gate";
import { requireSites } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import { DRY_RUN_NOTE, describeLine, paragraphs } from "../cli/describe-plan";
import { usageError } from "../cli/parse-input";
import { type Folder, openFolder } from "../disk/folder";
import type { Site } from "../disk/site";
import { BIN_FILE, forkFiles } from "../extend/fork-files";
import { forkTeam } from "../extend/fork-team";
import type { Texts } from "../plan/lock";
import { readState } from "../plan/read-state";
import { sameContent } from "../text/same-content";

export default defineCommand({
  args: ["<dir>"],
  flags: {
    name: { value: "package", description: "The new pack's name on npm, such as @acme/squad" },
    "dry-run": { description: "List the files, and write nothing" },
  },
  async run({ flags: { name, "dry-run": dryRun }, args: [dir = ""] }, context) {
    if (!name) throw usageError("--name is missing. Give the new pack's name, such as --name @acme/squad.");
    if (!isPackageName(name)) {
      throw usageError(`"${name}" cannot name a package. Use lower case and no version, as in @acme/squad.`);
    }
    const [site] = requireSites({}, context) as [Site];
    const state = await readState(site, context);
    if (Object.hasOwn(state.packages, name)) {
      throw usageError(`This team is built on ${name}, so its fork needs another name.`);
    }

    const forked = await forkTeam(site, state);
    const files = forkFiles(name, forked, state);
    const root = resolve(context.cwd, dir);
    const folder = openFolder(root, { title: dir, show: (path) => join(dir, path) });
    parseManifest(files[MANIFEST_FILE] as string, folder.show(MANIFEST_FILE));
    refuseIfOccupied(folder, files);
    if (!dryRun) {
      for (const [path, text] of Object.entries(files)) writeAtomic(folder.locate(path), text);
      chmodSync(folder.locate(BIN_FILE), 0o755);
    }

    const next = [
      "Next:",
      `  - Choose a licence, then publish it: cd ${shellWord(dir)} && npm publish`,
      `  - In any repository: npx ${name} init`,
    ];
    const lines = Object.keys(files).map((path) =>
      describeLine(dryRun ? "create" : "created", folder.show(path)),
    );
    context.out(paragraphs(lines, forked.notes, dryRun ? [DRY_RUN_NOTE] : next));
    return 0;
  },
});

/** A fresh clone of an empty repository will do, and so will what the same command wrote before. */
function refuseIfOccupied(folder: Folder, files: Texts): void {
  const ours = new Set(Object.keys(files).map((path) => path.split("/")[0]));
  const isHarmless = (name: string): boolean =>
    /^(\.|licen[cs]e)/i.test(name) || name.endsWith(PARTIAL_SUFFIX);
  const obstacle =
    Object.entries(files).find(([path, text]) => !sameContent(path, folder.bytes(path) ?? text, text))?.[0] ??
    folder.list(".").find((name) => !ours.has(name) && !isHarmless(name));
  if (obstacle === undefined) return;
  throw new SquadError("folder-in-use", `${folder.show(obstacle)} already exists, and nothing was written.`, {
    hint: "Give the fork a new or an empty folder.",
    exitCode: 1,
  });
}
