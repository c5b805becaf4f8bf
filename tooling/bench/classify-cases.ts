// Scores the classifier on labelled commits: tsx tooling/bench/classify-cases.ts <cases.json> <clone path>
// A case is { repo: "owner/name", commit, label: "comment-only" | "code", files }.
// In the clone path, {owner} and {name} stand for the two halves of `repo`.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { classifyFile, type Decision } from "../../packages/gate/src/classify/index";
import { cloneOf } from "./clone-of";

interface Case {
  repo: string;
  commit: string;
  label: "comment-only" | "code";
  files: string[];
}

const [casesFile, clonePath] = process.argv.slice(2);
if (!casesFile || !clonePath)
  throw new Error("Usage: classify-cases.ts <cases.json> <clones/{owner}/{name}>");

function show(clone: string, revision: string, path: string): Uint8Array | undefined {
  const { status, stdout } = spawnSync("git", ["-C", clone, "show", `${revision}:${path}`], {
    maxBuffer: 2 ** 28,
  });
  return status === 0 ? stdout : undefined;
}

const score = { "comment-only": { right: 0, all: 0 }, code: { right: 0, all: 0 } };
for (const { repo, commit, label, files } of JSON.parse(readFileSync(casesFile, "utf8")) as Case[]) {
  const clone = cloneOf(clonePath, repo);
  const decisions: (Decision & { path: string })[] = [];
  for (const path of files) {
    const file = { path, before: show(clone, `${commit}^`, path), after: show(clone, commit, path) };
    if (!file.before && !file.after) throw new Error(`${clone} has no ${path} at ${commit}`);
    decisions.push({ path, ...(await classifyFile(file)) });
  }
  const has = (wanted: string): boolean => decisions.some(({ kind }) => kind === wanted);
  const right = label === "code" ? has("code") : has("comments") && !has("code");
  score[label].all++;
  if (right) score[label].right++;
  else console.log(`${repo} ${commit} is ${label}:`, decisions);
}
console.table(score);
process.exitCode = score.code.right === score.code.all ? 0 : 1;
