import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { requireSites, SITE_FLAGS } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import { usageError } from "../cli/parse-input";
import { runSync, WRITE_FLAGS } from "../cli/run-sync";
import type { Choice } from "../plan/plan";

const CHOICES: Choice[] = ["force", "keep", "continue"];

export default defineCommand({
  args: ["[files...]"],
  flags: {
    check: { description: "Write nothing, and exit 1 if anything is out of date" },
    ...WRITE_FLAGS,
    keep: { description: "Settle a conflict by keeping your file as it is" },
    continue: { description: "Settle a conflict with the merge that you finished" },
    ...SITE_FLAGS,
  },
  async run({ flags, args }, context) {
    const [choice, other] = CHOICES.filter((name) => flags[name]);
    if (other) throw usageError(`--${choice} and --${other} cannot be used together.`);
    if (args.length > 0 && !choice)
      throw usageError("Files can be named only for --force, --keep or --continue.");
    const named = args.map((file) => resolve(context.cwd, file));
    const missing = args.find((file) => !existsSync(resolve(context.cwd, file)));
    if (missing !== undefined) throw usageError(`${missing} does not exist.`);

    return runSync(requireSites(flags, context), context, ({ root }) => ({
      mode: flags.check ? "check" : flags["dry-run"] ? "dry-run" : "apply",
      allowDowngrade: flags["allow-downgrade"],
      choiceFor: (path) => (named.length === 0 || named.includes(join(root, path)) ? choice : undefined),
    }));
  },
});
