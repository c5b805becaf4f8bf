import type { Git } from "./git";

const REFLOG_WINDOW = 500;

/** Ways of moving HEAD that bring in no work of one's own. Settling a conflict in a rebase does. */
const BORROWED = /^(?!.*\(continue\))(checkout|pull|merge|reset|rebase|clone|Branch)\b/;

/** A place in the repository's history, to tell later what happened after it. */
export interface HistoryMark {
  /** The newest line of HEAD's reflog, and how many lines equal it: a line is exact only to the second. */
  reflog?: { line: string; copies: number };
  stashes: string[];
}

/** A move of HEAD that made a commit. */
export interface OwnCommit {
  /** Where HEAD was, which after an amend is not the commit's parent. */
  from: string | undefined;
  to: string;
  /** A merge's other parents. */
  merged: string[];
}

export function markHistory(git: Git): HistoryMark {
  const lines = reflog(git);
  const [line] = lines;
  return {
    reflog: line ? { line, copies: lines.filter((other) => other === line).length } : undefined,
    stashes: listStashes(git).map(({ id }) => id),
  };
}

/** The commits made in this working tree since the mark, oldest first. */
export function ownCommits(git: Git, mark: HistoryMark, start?: string, head?: string): OwnCommit[] {
  const lines = reflog(git).reverse();
  const copies = lines.flatMap((line, index) => (line === mark.reflog?.line ? [index] : []));
  const known = mark.reflog ? copies[mark.reflog.copies - 1] : -1;
  const commits: OwnCommit[] = [];
  let from = start;
  for (const line of known === undefined ? [] : lines.slice(known + 1)) {
    const [ids = "", , subject = ""] = line.split("\t");
    const [to = "", , ...merged] = ids.trim().split(" ");
    if (!BORROWED.test(subject)) commits.push({ from, to, merged });
    from = to;
  }
  // Where the reflog cannot account for a move, it counts as the run's work: a doubt must not skip a review.
  return head && head !== from ? [...commits, { from, to: head, merged: [] }] : commits;
}

export interface Stash {
  id: string;
  /** The commit that it was made on. */
  onto: string;
  /** The commit that holds its untracked files. */
  untracked?: string;
}

/** Newest first. */
export function listStashes(git: Git): Stash[] {
  return logOf(git, "refs/stash", "%H %P").map((line) => {
    const [id = "", onto = "", , untracked] = line.split(" ");
    return { id, onto, untracked };
  });
}

function reflog(git: Git): string[] {
  return logOf(git, "HEAD", "%H %P%x09%gd%x09%gs");
}

function logOf(git: Git, ref: string, format: string): string[] {
  const args = ["log", "-g", `-${REFLOG_WINDOW}`, "--date=unix", `--format=${format}`, ref, "--"];
  return (git.attempt(args)?.toString() ?? "").split("\n").filter(Boolean);
}
