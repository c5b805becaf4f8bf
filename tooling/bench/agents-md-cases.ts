// Scores detection on labelled repositories: tsx tooling/bench/agents-md-cases.ts <cases.json> <folder>
// A case is { repo: "owner/name", test, lint, lintAlsoOk, wrong }, and is checked out at <folder>/owner/name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { detect } from "../../packages/agents-md/src/index";

interface Case {
  repo: string;
  test: string[];
  /** Empty when the project has no lint step. */
  lint: string[];
  lintAlsoOk: string[];
  wrong: string[];
}

const [casesFile, folder] = process.argv.slice(2);
if (!casesFile || !folder) throw new Error("Usage: agents-md-cases.ts <cases.json> <folder of repositories>");

/** A project with no such step is best served by no command. */
function accepts(expected: string[], tolerated: string[], run: string | undefined): boolean {
  return run === undefined ? expected.length === 0 : [...expected, ...tolerated].includes(run);
}

const cases: Case[] = JSON.parse(readFileSync(casesFile, "utf8"));
const score = { repositories: cases.length, rightTestAndNothingWrong: 0, rightLint: 0 };
for (const { repo, test, lint, lintAlsoOk, wrong } of cases) {
  const { commands } = await detect(join(folder, repo));
  const offered = [...commands.install, ...commands.test, ...commands.lint].map(({ run }) => run);
  const tempted = offered.filter((run) => wrong.includes(run));
  const [mainTest, mainLint] = [commands.test[0]?.run, commands.lint[0]?.run];

  if (accepts(test, [], mainTest) && tempted.length === 0) score.rightTestAndNothingWrong++;
  else console.log(`${repo}: test ${mainTest ?? "not found"}; wrong: ${tempted.join(", ") || "none"}`);
  if (accepts(lint, lintAlsoOk, mainLint)) score.rightLint++;
  else console.log(`${repo}: lint ${mainLint ?? "not found"}`);
}
console.table(score);
process.exitCode = score.rightTestAndNothingWrong === cases.length ? 0 : 1;
