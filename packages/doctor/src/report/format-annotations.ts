import { oneLine } from "@squad/core";
import type { Finding } from "../finding";

/** Workflow commands that make GitHub Actions show each finding on its line. */
export function formatAnnotations(findings: Finding[]): string {
  return findings
    .map(({ file, line, rule, severity, surfaces, message, fix }) => {
      const text = `${message} Fix: ${fix} (${surfaces.join(", ")})`.replaceAll("%", "%25");
      const path = oneLine(file).replace(/[%:,]/g, encodeURIComponent);
      return `::${severity} file=${path},line=${line},title=${rule}::${text}`;
    })
    .join("\n");
}
