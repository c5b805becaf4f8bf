import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Status } from "@squad/gate";
import { type Files, type ScratchRepo, scratchRepo } from "../scratch";

export const REPORTS = ".github/temp_reports";
export const CONFIG = ".github/squad/config.json";

/** A small source file, and versions of it that differ in code or only in a comment. */
export const FILE = "src/sum.js";
export const source = (operand = 0, comment = "Adds."): string =>
  `// ${comment}\nexport const sum = (a, b) => a + b + ${operand};\n`;

export const APPROVAL = "APPROVED\n\nI read the change and ran its tests.";
export const rejection = (finding = "The sum is off by one."): string =>
  `CHANGES REQUIRED\n\n- Critical: \`${FILE}:2\` ${finding}`;

export const packBin = (pack: string): string =>
  fileURLToPath(new URL(`../../packages/${pack}/bin.cjs`, import.meta.url));

export interface Project extends ScratchRepo {
  squad(...args: string[]): { code: number | null; output: string };
  /** Merges settings into the config, syncs and commits. */
  configure(settings: object): void;
  status(): Status;
  runFolders(): string[];
  /** The file names in the newest run's folder. */
  reports(): string[];
  report(name: string): string;
}

export interface ProjectOptions {
  pack?: string;
  host?: string;
  files?: Files;
  commit?: boolean;
}

/** A repository in which the built `squad init` has run. */
export function project({
  pack = "trio",
  host = "copilot",
  files,
  commit = true,
}: ProjectOptions = {}): Project {
  const start = { [FILE]: source(), "AGENTS.md": "Rule: sums stay pure.\n", ...files };
  const made = asProject(scratchRepo(start, { commit: false }), pack);
  succeed(made.squad("init", "--host", host));
  if (commit) made.commit("Start");
  return made;
}

export function asProject(repo: ScratchRepo, pack = "trio"): Project {
  const squad: Project["squad"] = (...args) => {
    const options = { cwd: repo.root, env: repo.env, encoding: "utf8" } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [packBin(pack), ...args], options);
    return { code: status, output: stdout + stderr };
  };
  const list = (folder: string): string[] =>
    repo.exists(folder) ? readdirSync(repo.path(folder)).sort() : [];
  const runFolders = (): string[] => list(REPORTS).filter((name) => name !== ".gitignore");
  const newest = (): string => `${REPORTS}/${runFolders().at(-1)}`;
  return {
    ...repo,
    squad,
    configure(settings) {
      repo.write({ [CONFIG]: JSON.stringify({ ...JSON.parse(repo.read(CONFIG)), ...settings }) });
      succeed(squad("sync"));
      repo.commit("Configure");
    },
    status: () => JSON.parse(succeed(squad("status", "--json"))),
    runFolders,
    reports: () => list(newest()),
    report: (name) => repo.read(`${newest()}/${name}`),
  };
}

export function succeed({ code, output }: ReturnType<Project["squad"]>): string {
  if (code !== 0) throw new Error(`Exit ${code}:\n${output}`);
  return output;
}
