import { posix } from "node:path";
import { splitCommands } from "../commands/shell";
import { dig, string, strings, table } from "./data";
import type { Folder } from "./folder";

export interface CiCommand {
  run: string;
  /** Where it runs, relative to the root. */
  folder: string;
  source: string;
}

const OTHER_SERVICES = [".gitlab-ci.yml", ".circleci/config.yml", ".travis.yml", "azure-pipelines.yml"];
const CHECKS = /(^|[^a-z])(ci|tests?|testing|lint|linter|checks?|build|main|pr|pull.request)([^a-z]|$)/i;
const CHORES = /release|publish|deploy|stale|label|codeql|scorecard|docs|pages|bench|fuzz|nightly|\.lock\./i;
const MAX_WORKFLOW_CHARACTERS = 12_000;

/** The commands of the pipelines that check a change. */
export async function ciCommands(root: Folder): Promise<CiCommand[]> {
  const commands: CiCommand[] = [];
  for (const source of [...workflows(root), ...OTHER_SERVICES]) {
    // Aliases can share a node many times over, or make a cycle.
    const seen = new Set<unknown>();
    const visit = (node: unknown, inherited: string): void => {
      if (typeof node !== "object" || node === null || seen.has(node)) return;
      seen.add(node);
      const { run, script, command, ...rest } = table(node);
      const own =
        rest["working-directory"] ?? rest.working_directory ?? dig(rest, "defaults.run.working-directory");
      const start = string(own)?.replace(/^~\/[^/]*/, ".") ?? inherited;
      let folder = posix.join(start, ".");
      for (const line of [run, script, command].flatMap(strings).flatMap(commandsIn)) {
        if (line.startsWith("cd ")) folder = posix.join(folder, line.slice(3), ".");
        else commands.push({ run: line, folder: folder.replace(/\/$/, ""), source });
      }
      for (const child of Object.values(table(node))) visit(child, start);
    };
    visit(await root.data(source), ".");
  }
  return commands;
}

/** An expression becomes one word, so that its spaces and its `||` split nothing. */
function commandsIn(script: string): string[] {
  return splitCommands(script.replace(/\$\{\{[^}\n]{0,200}\}\}/g, "$$VALUE"));
}

/** Parsing YAML is the slowest step of detection, so workflows are taken, likeliest first, until a budget is spent. */
function workflows(root: Folder): string[] {
  const folder = root.at(".github/workflows");
  const all = folder.files().filter((name) => /\.ya?ml$/.test(name));
  const checks = all.filter((name) => CHECKS.test(name)).sort((a, b) => a.length - b.length);
  const chosen: string[] = [];
  let budget = MAX_WORKFLOW_CHARACTERS;
  for (const name of [...checks, ...all.filter((name) => !CHECKS.test(name) && !CHORES.test(name))]) {
    if (budget <= 0) break;
    const text = folder.text(name);
    if (!/\brun:/.test(text) || !/\b(push|pull_request|merge_group|workflow_call)\b/.test(text)) continue;
    chosen.push(folder.pathOf(name));
    budget -= text.length;
  }
  return chosen;
}
