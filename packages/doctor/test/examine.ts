import { type Env, type Files, scratchDir, scratchRepo } from "../../../tooling/scratch";
import { diagnose, type Options, type Report } from "../src";

export const PROFILE = ".github/agents/a.agent.md";
export const CLAUDE_PROFILE = ".claude/agents/a.md";

/** `keys` start on line 3. */
export function profile(keys = "", body = "You help."): string {
  return `---\ndescription: Helps\n${keys}\n---\n${body}\n`;
}

export interface Setting extends Partial<Options> {
  home?: Files;
  env?: Env;
}

/** Diagnoses a repository that has `files`, and an AGENTS.md unless that is null. */
export function examine(files: Files, { home, env, cwd = ".", ...options }: Setting = {}): Report {
  const repo = scratchRepo({ "AGENTS.md": "# Rules\n", ...files }, { commit: false });
  const { root } = scratchDir(home);
  return diagnose({
    ...options,
    cwd: repo.path(cwd),
    env: { ...repo.env, HOME: root, USERPROFILE: root, ...env },
  });
}

export function brief({ findings }: Report): string[] {
  return findings.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`);
}
