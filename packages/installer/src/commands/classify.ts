import { oneLine } from "@squad/core";
import { type Classification, loadInspect } from "@squad/gate";
import { defineCommand } from "../cli/command";
import { requireRepository } from "../cli/require-repository";

export default defineCommand({
  args: ["[from]", "[to]"],
  flags: { json: { description: "Print the result as JSON" } },
  async run({ args: [from, to], flags }, { cwd, out, outJson }) {
    const { classifyRevisions } = await loadInspect();
    const classification = await classifyRevisions(requireRepository(cwd), from, to);
    if (flags.json) outJson(classification);
    else out(describe(classification));
    return 0;
  },
});

function describe({ kind, files }: Classification): string {
  const rows = files.map((file) => `  ${file.kind.padEnd(8)}  ${oneLine(file.path)}: ${file.reason}`);
  return [kind, ...rows].join("\n");
}
