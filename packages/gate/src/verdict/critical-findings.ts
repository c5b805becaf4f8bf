import type { ProseLine } from "./prose-lines";

const NOUN = "(?: (?:findings?|issues?|problems?|defects?|bugs?))?";
/** `Critical:` or `[Critical]` before a finding, or alone as the title of a list of them. */
const LEADING = new RegExp(
  String.raw`^[^\p{L}]*(?:[a-z]?\d+\W+|(?:finding|issue) \d+\W+|severity\W+|new |remaining )?critical${NOUN}(?: ?\d+| ?\([^)]*\))?(?:\s*$|\s*[:\])|.—–]+\s*|\s+-\s+|\s+(?=\S+:\d))`,
  "iu",
);
/** The same word as a tag or a table cell further along the line. */
const TAGGED = /[([|]\W*critical\W*[)\]|]|[:—–-] critical(?: ?[:—–]| -|\.?$)|severity\W+critical\b/i;
const NOTHING =
  /^\W*(?:$|(?:none|nil|n\/a|0|zero|nothing|no)(?: (?:critical|new|open|findings?|issues?|problems?|found|identified|remain\w*|left|to report|were|was))*\s*(?:$|[.,;|—–()]|- ))/i;
const SETTLED = /critical\W+(?:now )?(?:resolved|fixed|withdrawn)[)\]:]/i;
const OTHER_TITLE =
  /^\W*(?:minor|verdict|summary|checked|notes?|suggestions?|tests?|approved|changes required)\b/i;

/** The Critical findings of a report, whether each is labelled or they share a title. */
export function criticalFindings(lines: ProseLine[]): string[] {
  const findings: string[][] = [];
  let underTitle = false;
  let open: { indent: number; parts: string[] } | undefined;
  for (const line of lines) {
    const label = LEADING.exec(line.plain)?.[0];
    const rest = line.plain.slice(label?.length ?? 0);
    if (label === undefined && open && line.indent > open.indent) {
      open.parts.push(line.text);
      continue;
    }
    open = undefined;
    if (label !== undefined && rest === "") {
      underTitle = !/\(0\)| 0\b/.test(label) && !SETTLED.test(line.plain);
      continue;
    }
    const isTitle = line.kind === "heading" && !/:\d/.test(line.plain);
    if (
      label !== undefined ||
      isTitle ||
      OTHER_TITLE.test(line.plain) ||
      (NOTHING.test(rest) && line.kind !== "row")
    ) {
      underTitle = false;
    }
    const isCritical = label !== undefined || underTitle || TAGGED.test(line.plain);
    if (isCritical && !NOTHING.test(rest) && !SETTLED.test(line.plain) && !/\bminor\s*\|/i.test(line.plain)) {
      open = {
        indent: line.indent,
        parts: [line.text.replace(/^[^\p{L}`]*critical[*_\]]*\s*:?[*_]*\s+/iu, "")],
      };
      findings.push(open.parts);
    }
  }
  return findings.map((parts) => parts.join(" "));
}
