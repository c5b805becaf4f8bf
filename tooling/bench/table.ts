import type { Timing } from "./measure";

/** Prints Markdown, row by row as the results come. */
export function header(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map((_, index) => (index === 0 ? "---" : "--:")));
}

export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function timingHeader(title: string, subject: string): void {
  header(title, subject, "ms", "× `node -e 0`", "MB");
}

export function timingRow(name: string, { milliseconds, ratio, megabytes }: Timing): void {
  row(name, milliseconds.toFixed(0), ratio.toFixed(2), megabytes.toFixed(0));
}
