import { HOSTS, oneLine } from "@squad/core";
import type { ListedAgent, Report } from "../diagnose";
import type { Finding } from "../finding";

/** A longer cell sticks out, and does not push its whole column aside. */
const MAX_COLUMN = 56;

/**
 * The report for a terminal. No line starts with a user's text, and none holds `##[`, since GitHub Actions
 * would take either as a command.
 */
export function formatReport(report: Report, now: Date): string {
  const { agents, findings, gate, hosts, published } = report;
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.filter(({ severity }) => severity === "warning");
  const summary = [
    ...hosts.map(
      (id) =>
        `${HOSTS[id].title} will load ${count(agents.filter((agent) => agent.hosts.includes(id)).length, "agent")}.`,
    ),
    published > 0 &&
      `Also checked: ${count(published, "profile")} in agents/, which no host loads from there.`,
    gate &&
      (gate.lastFired
        ? `The gate last fired here ${ago(new Date(gate.lastFired), now)}.`
        : "The gate has not fired here yet."),
    `${count(errors.length, "error")}, ${count(warnings.length, "warning")}.`,
  ];
  return [
    agents.length > 0 && table(agents, hosts.length > 1),
    // Errors go last, where a long report leaves them on the screen.
    ...formatFindings([...warnings, ...errors]),
    summary.filter(Boolean).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n")
    .replaceAll("##[", "## [");
}

function table(agents: ListedAgent[], showHosts: boolean): string {
  const rows = [
    ["Host", "From", "Agent", "File", agents.some(({ hides }) => hides.length > 0) ? "Hides" : ""],
    ...agents.map(({ hosts, origin, name, file, hides }) => [
      hosts.join(", "),
      origin,
      oneLine(name.slice(0, 200)),
      oneLine(file),
      oneLine(hides.join(", ")),
    ]),
  ].map((row) => row.slice(showHosts ? 0 : 1));
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(
      MAX_COLUMN,
      rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
    ),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** One fault in many files is explained once, below all its places. */
function formatFindings(findings: Finding[]): string[] {
  const places = new Map<string, string>();
  for (const { file, line, rule, severity, surfaces, message, fix } of findings) {
    const advice = `  - ${message}\n  - Fix: ${fix}`;
    const place = `${severity} ${oneLine(file)}:${line} ${rule} (${surfaces.join(", ")})\n`;
    places.set(advice, (places.get(advice) ?? "") + place);
  }
  return [...places].map(([advice, lines]) => lines + advice);
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

function ago(then: Date, now: Date): string {
  const minutes = Math.floor((now.getTime() - then.getTime()) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  return minutes < 48 * 60
    ? `${count(Math.floor(minutes / 60), "hour")} ago`
    : `${Math.floor(minutes / (24 * 60))} days ago`;
}
