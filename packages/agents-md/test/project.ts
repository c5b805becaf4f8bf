import { chmodSync } from "node:fs";
import { type Files, scratchDir } from "../../../tooling/scratch";
import { type Detection, detect, KINDS } from "../src";

/** Detects a folder of these files. One that starts with `#!` is executable. */
export function detectFiles(files: Files): Promise<Detection> {
  const dir = scratchDir(files);
  for (const [path, content] of Object.entries(files)) {
    if (typeof content === "string" && content.startsWith("#!")) chmodSync(dir.path(path), 0o755);
  }
  return detect(dir.root);
}

/** The main command of each kind, or null. */
export async function mainCommands(files: Files) {
  const { commands } = await detectFiles(files);
  return Object.fromEntries(KINDS.map((kind) => [kind, commands[kind][0]?.run ?? null]));
}

export const npm = (scripts, rest = {}, folder = ".") => ({
  [`${folder}/package.json`]: JSON.stringify({ scripts, ...rest }, null, 2),
  [`${folder}/index.js`]: "",
});

export const ci = (...lines: string[]) => ({
  ".github/workflows/ci.yml": `on: push\njobs:\n  check:\n    steps:\n${lines.map((run) => `      - run: ${run}\n`).join("")}`,
});

export const python = (pyproject: string) => ({ "pyproject.toml": pyproject, "app.py": "" });

export const GO = { "go.mod": "module example.com/a\n\ngo 1.22\n", "a.go": "" };

export const RUST = { "Cargo.toml": '[package]\nname = "a"\n', "src/lib.rs": "" };
