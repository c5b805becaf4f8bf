import { scratchDir } from "./scratch-dir";

export type Env = Record<string, string>;

const INHERITED = ["PATH", "PATHEXT", "SystemRoot", "ComSpec", "TMPDIR", "TEMP", "TMP"];

/** An environment with an empty HOME, a fixed git identity, and none of the caller's tokens or settings. */
export function scratchEnv(extra: Env = {}): Env & { HOME: string } {
  const home = extra.HOME ?? scratchDir().root;
  const env: Env = {};
  for (const name of INHERITED) {
    const value = process.env[name];
    if (value !== undefined) env[name] = value;
  }
  return {
    ...env,
    HOME: home,
    USERPROFILE: home,
    LANG: "C.UTF-8",
    NO_COLOR: "1",
    GIT_CONFIG_NOSYSTEM: "1",
    // A background gc would outlive the test, and disturb a benchmark.
    GIT_CONFIG_PARAMETERS: "'gc.auto=0'",
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
    ...extra,
  };
}
