import { loadInspect } from "@squad/gate";
import { defineCommand } from "../cli/command";
import { usageError } from "../cli/parse-input";
import { requireRepository } from "../cli/require-repository";
import { markdownList, markdownSummary } from "../status/markdown";
import { runList, timeline } from "../status/timeline";

export default defineCommand({
  flags: {
    all: { description: "List every run, newest first" },
    check: { description: "Exit 1 unless the working tree is what the latest run approved" },
    json: { description: "Print the result as JSON" },
    markdown: { description: "Print a summary to paste into a pull request" },
  },
  async run({ flags }, context) {
    if (flags.json && flags.markdown) throw usageError("--json and --markdown cannot be used together.");
    const repository = requireRepository(context.cwd);
    const { listRuns, readStatus } = await loadInspect();
    const status = await readStatus(repository);
    const runs = flags.all ? listRuns(repository) : undefined;

    if (flags.json) context.outJson({ ...status, latest: status.latest ?? null, runs });
    else if (flags.markdown) context.out(runs ? markdownList(runs) : markdownSummary(status));
    else context.outColored((colors) => (runs ? runList(runs, status, colors) : timeline(status, colors)));
    return flags.check && !status.approved ? 1 : 0;
  },
});
