import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { codeBlock, codeSpan, normalizeText, printable } from "@squad/core";
import { MARK } from "../chat/way-out";
import { writeAtomic } from "../disk/write-atomic";
import { changeBetween, type FileChange, isOpaque } from "../git/file-change";
import type { Git } from "../git/git";
import { type Sighting, withinScope } from "../runs/assess";
import { ensureFolder, reportFolder, reportName, unusedName } from "../runs/reports";
import { lastVerdict, type NamedStage, type Round, type Run } from "../runs/run";
import { excerptDiff, writeDiff } from "./excerpt-diff";
import { listComments } from "./list-comments";
import { listPaths } from "./list-paths";

/** In characters. A reviewer pays for its brief on every call, and can read the rest from disk. */
const DIFF_BUDGET = 40_000;
const PART_BUDGET = 16_000;
const NAMED_FILES = 60;

export interface Briefing {
  git: Git;
  run: Run;
  stage: NamedStage;
  sighting: Sighting;
  /** Absent when the host itself puts the lead's message after the brief. */
  summary: string | undefined;
  withRules: boolean;
}

/** The request and the diff come before the summary: a change presented as sound gets a laxer review. */
export async function writeBrief({
  git,
  run,
  stage,
  sighting,
  summary,
  withRules,
}: Briefing): Promise<string> {
  const change = withinScope(stage, sighting.change);
  const last = lastVerdict(run, stage.reviewer);
  // In a new turn the user may have asked for more, so the whole change is looked at again.
  const since = last?.turn === run.turn ? last : undefined;
  const shown = since ? withinScope(stage, changeBetween(since.change, sighting.change)) : change;
  const inScope = new Set(change);
  const outside = sighting.change.filter((file) => !inScope.has(file));
  const rules = join(git.repository.root, "AGENTS.md");
  const quoted = (text: string, name: string): string => codeBlock(bounded(git, run, text, name), "text");

  const parts = [
    `${MARK} Review brief for ${stage.name}. Answer with APPROVED or CHANGES REQUIRED alone on the first line, then each finding as "- Critical:" or "- Minor:" with file:line and a fix.`,
    stage.focus,
    withRules && existsSync(rules) && section("AGENTS.md", quoted(readFileSync(rules, "utf8"), "rules")),
    section("The user's request", quoted(run.requests.join("\n\n(later)\n"), "request")),
    last?.result === "rejected" && section("Your open Critical findings", quoted(findings(last), "findings")),
    last && "You have reviewed this change before. Raise a new Critical finding only for a real defect.",
    stage.brief === "comments" &&
      section("Added or changed comments", await listComments(git, shown, PART_BUDGET)),
    section(since ? `The diff since ${reportName(since)}` : "The diff", await diff(git, run, shown)),
    since && `The whole change is in ${listPaths(change, NAMED_FILES)}.`,
    outside.length > 0 && `Changed too, but outside your paths: ${listPaths(outside)}.`,
    sighting.ignored.length > 0 && `Changed too, but not under review: ${listPaths(sighting.ignored)}.`,
    section("The author's summary", summary ?? ""),
  ];
  return printable(parts.filter(Boolean).join("\n\n"));
}

function section(title: string, body: string): string {
  return `## ${title}\n\n${body}`;
}

function findings({ critical, answer }: Round): string {
  return critical.length > 0 ? critical.map((finding) => `- ${finding}`).join("\n") : answer;
}

async function diff(git: Git, run: Run, files: FileChange[]): Promise<string> {
  if (files.length === 0)
    return "No file has changed. The summary should say why the author disputes your findings.";
  const opaque = files.filter(isOpaque);
  const path = join(git.store as string, "brief.diff");
  writeDiff(
    git,
    files.filter((file) => !isOpaque(file)),
    path,
  );
  const { text, complete } = await excerptDiff(path, DIFF_BUDGET);
  const whole = !complete && attach(git, run, "change", ".diff", (target) => copyFileSync(path, target));
  rmSync(path);
  return [
    text && codeBlock(text, "diff"),
    whole &&
      `This diff is cut for length. The whole of it is in ${whole}, and covers ${listPaths(files, NAMED_FILES)}.`,
    opaque.length > 0 &&
      `Left out, as a submodule or a file over 10 MB: ${listPaths(opaque)}. Look with \`git -C <path> diff HEAD\` or \`head <path>\`.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function bounded(git: Git, run: Run, source: string, name: string): string {
  const text = normalizeText(source);
  if (text.length <= PART_BUDGET) return text;
  const whole = attach(git, run, name, ".txt", (target) => writeAtomic(target, text));
  return `${text.slice(0, PART_BUDGET).toWellFormed()}\n[Cut for length. The whole text is in ${whole}.]`;
}

/** Puts a file in the run's report folder, and gives its path for the brief. */
function attach(
  git: Git,
  run: Run,
  name: string,
  extension: string,
  write: (target: string) => void,
): string {
  const folder = ensureFolder(git.repository.root, run);
  const file = unusedName(folder, (suffix) => name + suffix + extension);
  write(join(folder, file));
  return codeSpan(`${reportFolder(run)}/${file}`);
}
