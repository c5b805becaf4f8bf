import { codeSpan } from "@squad/core";
import type { RunView, Status } from "@squad/gate";
import { count, NO_RUNS, RESULTS, shorten, started } from "./wording";

/** The latest run, for a pull request. */
export function markdownSummary({ latest: run, due, problems }: Status): string {
  if (!run) return NO_RUNS;
  const rounds = run.rounds.flatMap(({ number, reviewer, result, critical, fault }) => [
    `- Round ${number}, ${asText(reviewer)}: **${RESULTS[result]}**${fault ? ` (${asText(fault)})` : ""}`,
    ...critical.map((finding) => `  - Critical: ${asText(finding)}`),
  ]);
  const open = run.openFindings.map(({ reviewer, finding }) => `- ${asText(reviewer)}: ${asText(finding)}`);
  return [
    `### Squad review: ${run.outcome}`,
    `> Request: ${asText(run.request)}`,
    `Built by ${asText(run.lead)}, in ${count(run.files.length, "file")}. ${asText(run.reason ?? "")}`.trimEnd(),
    rounds.join("\n"),
    open.length > 0 && `**Still open**\n\n${open.join("\n")}`,
    due.length > 0 && `**Due:** ${due.map(asText).join(", then ")}.`,
    problems.length > 0 && `**Not approved as it stands.** ${problems.map(asText).join(" ")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function markdownList(runs: RunView[]): string {
  const rows = runs.map((run) => `- ${started(run)}, **${run.outcome}**: ${asText(run.request)}`);
  return rows.join("\n") || NO_RUNS;
}

/** A code span, or what GitHub would turn into a link, a mention or an issue's number. */
const LITERAL = /(`[^`]+`|(?:https?:\/\/|www\.)[^\s`]+|[@#][\w/-]+)/;

/** Keeps code spans, and disarms all other markup. */
function asText(text: string): string {
  const parts = shorten(text, 500).split(LITERAL);
  return parts
    .map((part, index) => {
      if (index % 2 === 1) return codeSpan(part.replaceAll("`", ""));
      // A space keeps two spans in a row from running together.
      const isGap = part === "" && index > 0 && index < parts.length - 1;
      return isGap ? " " : part.replace(/[\\`*_~[\]<>&|$]/g, "\\$&");
    })
    .join("");
}
