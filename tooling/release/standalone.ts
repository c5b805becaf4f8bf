import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

// Makes the root package installable with no registry, from a git URL or as one tarball: `dist` gets every package.

const { npm_lifecycle_event: event, npm_config_user_agent: agent = "" } = process.env;

if (agent.startsWith("pnpm")) {
  // pnpm also runs `prepare` after each install in the checkout, which must stay quick.
  if (event === "prepack") assemble(build("."));
} else if (!existsSync("dist")) {
  // For a git URL npm runs only `prepare`, twice, and has filled node_modules in a way that pnpm cannot use.
  const copy = mkdtempSync(join(tmpdir(), "squad-build-"));
  try {
    cpSync(".", copy, {
      recursive: true,
      filter: (path) => !["node_modules", ".git"].includes(basename(path)),
    });
    execSync("pnpm install --frozen-lockfile --ignore-scripts --filter=!@squad/tooling", {
      cwd: copy,
      stdio: "inherit",
    });
    assemble(build(copy));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function build(workspace: string): string {
  execSync("node tooling/build/build.mjs", {
    cwd: workspace,
    stdio: "inherit",
  });
  return join(workspace, "packages");
}

function assemble(packages: string): void {
  rmSync("dist", { recursive: true, force: true });
  for (const folder of readdirSync(packages)) {
    const {
      name,
      files,
      bin = {},
    } = JSON.parse(readFileSync(join(packages, folder, "package.json"), "utf8"));
    for (const file of ["package.json", ...files, ...Object.values(bin)]) {
      cpSync(join(packages, folder, file), join("dist/node_modules", name, file), { recursive: true });
    }
  }
  writeFileSync("dist/squad.cjs", '#!/usr/bin/env node\nrequire("@squad/trio/bin.cjs");\n', { mode: 0o755 });
}
