import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

// Silent unless it fails, so that `pnpm squad status --json` prints only JSON.
const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [turbo, "run", "build", "--output-logs=errors-only"],
  {
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    encoding: "utf8",
  },
);
if (status !== 0) console.error(stdout + stderr);
process.exitCode = status ?? 1;
