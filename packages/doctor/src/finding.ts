import { oneLine } from "@squad/core";

export type Severity = "error" | "warning";
export type Surface = "copilot-cli" | "vscode" | "cloud-agent" | "claude-code";

export interface Finding {
  /** Relative to the repository's root, or absolute when outside it. */
  file: string;
  line: number;
  rule: string;
  severity: Severity;
  surfaces: Surface[];
  message: string;
  fix: string;
}

/** What a rule reports. The rule and its subject supply the rest. */
export type Fault = Pick<Finding, "message" | "fix"> & Partial<Omit<Finding, "rule">>;

export interface Rule<Subject> {
  name: string;
  severity: Severity;
  check(subject: Subject): Fault[] | Fault | false | undefined;
}

export function applyRules<Subject>(
  rules: Rule<Subject>[],
  subject: Subject,
  defaults: Pick<Finding, "file" | "surfaces">,
): Finding[] {
  const findings: Finding[] = [];
  for (const { name, severity, check } of rules) {
    const found = check(subject);
    if (!found) continue;
    for (const fault of Array.isArray(found) ? found : [found]) {
      findings.push({
        file: fault.file ?? defaults.file,
        line: fault.line ?? 1,
        rule: name,
        severity: fault.severity ?? severity,
        surfaces: fault.surfaces ?? defaults.surfaces,
        message: oneLine(fault.message),
        fix: oneLine(fault.fix),
      });
    }
  }
  return findings;
}

/** More cases of one fault would tell the reader nothing new. */
export const MAX_LISTED = 10;

/** A user's text within a message, which stays short however long the text is. */
export function quote(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}

export function quoteAll(texts: string[]): string {
  const more = texts.length - MAX_LISTED;
  return texts.slice(0, MAX_LISTED).map(quote).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
