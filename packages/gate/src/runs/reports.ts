import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { printable, REPORTS_DIR, SquadError } from "@squad/core";
import { writeAtomic } from "../disk/write-atomic";
import { hasVerdict, type Round, type Run } from "./run";

export function reportName({ report, number }: Pick<Round, "report" | "number">): string {
  return `${report}_${number}.md`;
}

/** From the repository's root. */
export function reportFolder({ folder }: Run): string | undefined {
  return folder && `${REPORTS_DIR}/${folder}`;
}

/** Creates the run's folder if need be, and gives its absolute path. */
export function ensureFolder(root: string, run: Run): string {
  const reports = realFolder(root, REPORTS_DIR);
  if (!existsSync(join(reports, ".gitignore"))) writeAtomic(join(reports, ".gitignore"), "*\n");
  run.folder ??= unusedName(
    reports,
    (suffix) => `${timestamp(new Date(run.openedAt))}_${objective(run)}${suffix}`,
  );
  return realFolder(reports, run.folder);
}

/** Makes the folder agree with the run's record. A report that the gate did not write is moved aside. */
export function fileReports(root: string, run: Run): void {
  if (run.rounds.length === 0) return;
  const folder = ensureFolder(root, run);
  const reports = reportsOf(run);
  const kinds = ["implementation", ...run.stages.map(({ report }) => report)];
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (!reports.has(name) && !kinds.includes(/^(.*)_\d+\.md$/.exec(name)?.[1] ?? "")) continue;
    if (lstatSync(path).isFile() && readFileSync(path, "utf8") === reports.get(name)) reports.delete(name);
    else
      renameSync(
        path,
        join(
          folder,
          unusedName(folder, (suffix) => `${name}.unverified${suffix}`),
        ),
      );
  }
  for (const [name, text] of reports) writeAtomic(join(folder, name), text);
}

function reportsOf({ rounds }: Run): Map<string, string> {
  const reports = new Map<string, string>();
  const add = (name: string, text: string): void => {
    if (!reports.has(name)) reports.set(name, Buffer.from(`${printable(text).trim()}\n`).toString());
  };
  for (const [index, round] of rounds.entries()) {
    add(reportName({ ...round, report: "implementation" }), round.summary);
    if (hasVerdict(round)) add(reportName(round), round.answer);
    else if (round.answer)
      add(`not-counted-${index + 1}.md`, `${round.name}: ${round.fault}\n\n${round.answer}`);
  }
  return reports;
}

/** Makes each folder of a path, and refuses a link, which could lead out of the repository. */
function realFolder(parent: string, path: string): string {
  return path.split("/").reduce((current, name) => {
    const folder = join(current, name);
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats) mkdirSync(folder);
    else if (!stats.isDirectory()) {
      throw new SquadError("not-a-folder", `Reports cannot be filed: ${folder} is a link or a file.`, {
        hint: "Make it a real folder.",
      });
    }
    return folder;
  }, parent);
}

export function unusedName(folder: string, name: (suffix: string) => string): string {
  for (let count = 1; ; count++) {
    const candidate = name(count === 1 ? "" : `-${count}`);
    if (!lstatSync(join(folder, candidate), { throwIfNoEntry: false })) return candidate;
  }
}

/** YYYYMMDD_HHmmss, in local time. */
function timestamp(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "_");
}

function objective({ requests }: Run): string {
  const words = (requests[0] ?? "")
    .slice(0, 500)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["change"];
  return [...words.slice(0, 6).join("-")].slice(0, 40).join("").replace(/-$/, "");
}
