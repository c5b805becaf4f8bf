import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.ts", "tooling/**/*.test.ts"],
    setupFiles: ["tooling/scratch/vitest-setup.ts"],
    // Tests start real git, real package managers and real hosts.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    maxConcurrency: 2,
  },
});
