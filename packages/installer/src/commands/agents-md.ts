import { type Detection, detect, KIND_LABELS, renderAgentsMd } from "@squad/agents-md";
import { defineCommand } from "../cli/command";
import type { Context } from "../cli/context";
import { describeChanges, describeDiffs } from "../cli/describe-plan";
import { usageError } from "../cli/parse-input";
import { applyChanges } from "../disk/apply-changes";
import { repositorySite, type Site } from "../disk/site";
import type { Change } from "../plan/plan";

const AGENTS_MD = "AGENTS.md";

export default defineCommand({
  flags: {
    check: { description: "Write nothing, and exit 1 with a diff if the block is out of date" },
    json: { description: "Write nothing, and print what was detected as JSON" },
  },
  async run({ flags }, context) {
    if (flags.check && flags.json) throw usageError("Pass --check or --json, not both.");
    const site = repositorySite(context);
    const detection = await detect(site.root);
    for (const warning of detection.warnings) context.err(`warning: ${warning}`);
    if (flags.json) {
      context.outJson(detection);
      return 0;
    }

    const path = fileName(site);
    const file = site.folder.show(path);
    const existing = site.folder.text(path);
    const after = renderAgentsMd(detection, existing);
    if (after === existing) {
      context.out(`${file} is up to date.`);
      return 0;
    }
    const before = existing === undefined ? undefined : Buffer.from(existing);
    const changes: Change[] = [{ path, before, after, kind: "text" }];
    if (flags.check) {
      const state = before
        ? [...(await describeDiffs(site, changes)), "", `${file} is out of date.`]
        : [`${file} is missing.`];
      context.out(`${state.join("\n")} Run: ${context.squad("agents-md")}`);
      return 1;
    }
    context.out(describeChanges(site, changes, applyChanges(site, changes, context.now())).join("\n"));
    reportGaps(detection, context);
    return 0;
  },
});

/** A second file that differs only in case could not be checked out on macOS or Windows. */
function fileName({ folder }: Site): string {
  return folder.list(".").find((name) => name.toLowerCase() === AGENTS_MD.toLowerCase()) ?? AGENTS_MD;
}

function reportGaps({ notFound }: Detection, { out }: Context): void {
  if (notFound.length === 0) return;
  out(`\nFound no command for: ${notFound.map((kind) => KIND_LABELS[kind].toLowerCase()).join(", ")}.`);
  out('If the project has one, add a line under "Commands". A refresh keeps what you add or correct.');
}
