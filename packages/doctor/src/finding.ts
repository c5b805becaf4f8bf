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
  return rules.flatMap(({ name, severity, check }) => {
    const found = check(subject) || [];
    return (Array.isArray(found) ? found : [found]).map((fault) => ({
      file: fault.file ?? defaults.file,
      line: fault.line ?? 1,
      rule: name,
      severity: fault.severity ?? severity,
      surfaces: fault.surfaces ?? defaults.surfaces,
      message: oneLine(fault.message),
      fix: oneLine(fault.fix),
    }));
  });
}

/** A user's text within a message, which stays short however long the text is. */
export function quote(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 80)}…` : text}"`;
}
