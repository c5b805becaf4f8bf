import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Each script reads paths and prints a line for each: a digest of the program, empty if it does not parse. */
const PARSERS = [
  { extensions: "js ts tsx", command: "node", script: "typescript.cjs" },
  { extensions: "go", command: "go run", script: "digest.go" },
  { extensions: "rb", command: "ruby -W0", script: "digest.rb" },
  { extensions: "php", command: "php", script: "digest.php" },
  { extensions: "sh bash", command: "bash", script: "digest.sh" },
  { extensions: "py yml yaml toml", command: "python3", script: "digest.py" },
  { extensions: "c h cpp cs java kt lua rs", command: "node", script: "tree-sitter.cjs" },
];

/** What an independent parser sees in each text, comments aside. */
export function digests(extension: string, texts: string[]): string[] {
  const parser = PARSERS.find(({ extensions }) => extensions.split(" ").includes(extension));
  if (!parser) throw new Error(`No parser reads .${extension}`);
  const folder = mkdtempSync(join(tmpdir(), "squad-classify-"));
  try {
    const paths = new Map<string, string>();
    for (const text of new Set(texts)) {
      const path = join(folder, `${paths.size}.${extension}`);
      writeFileSync(path, text);
      paths.set(text, path);
    }
    const [program = "", ...args] = parser.command.split(" ");
    const script = fileURLToPath(new URL(`cases/classify-parsers/${parser.script}`, import.meta.url));
    const input = `${[...paths.values()].join("\n")}\n`;
    const lines = execFileSync(program, [...args, script], { input, encoding: "utf8" }).split("\n");
    if (lines.length !== paths.size + 1) throw new Error(`${parser.script} did not answer for each file`);
    const byText = new Map([...paths.keys()].map((text, index) => [text, lines[index]]));
    return texts.map((text) => byText.get(text) ?? "");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
