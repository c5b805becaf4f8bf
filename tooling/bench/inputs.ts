import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { FILE, type Project, project, source } from "../e2e/project";
import { asked } from "../e2e/replay/replay";
import { type Files, type ScratchDir, scratchDir } from "../scratch";

export const many = (count: number, entry: (index: number) => [string, string]): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

const WORKFLOW = "on: push\njobs:\n  test:\n    steps:\n      - run: npm ci\n      - run: npm test\n";

/** A Node project with Trio installed, and its source spread over folders of 50 files. */
export function projectOf(count: number): Project {
  const scripts = { build: "tsc", test: "vitest run", lint: "eslint ." };
  const files = many(count, (n) => [
    `src/part${n % 20}/module${Math.floor(n / 1000)}/file${n}.ts`,
    `export const value = ${n};\n`,
  ]);
  const repo = project({
    files: {
      ...files,
      "package.json": JSON.stringify({ scripts }),
      "package-lock.json": "{}",
      ".github/workflows/ci.yml": WORKFLOW,
    },
  });
  repo.git("gc", "--quiet");
  // Git rereads each file that is as new as the index, which no settled repository has to.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_100);
  repo.git("update-index", "--refresh", "--force-write-index");
  return repo;
}

export function profiles(count: number): Files {
  const body = "Check each changed function against its callers and its tests.\n".repeat(120);
  return many(count, (n) => [
    `.github/agents/agent-${n}.agent.md`,
    `---\nname: Agent ${n}\ndescription: "Reviews part ${n}."\ntools: ["read", "search", "execute"]\n---\n${body}`,
  ]);
}

export const codeOf = (lines: number): string =>
  Array.from({ length: lines }, (_, n) => `export const value${n} = ${n};\n`).join("");

/** Takes one run through the loop, and copies its record. */
export function addOldRuns(repo: Project, count: number): void {
  const chat = asked(repo);
  chat.write({ [FILE]: source(99) });
  for (const reviewer of ["Owl", "Cat"]) chat.review(reviewer);
  chat.stop();
  repo.commit();
  const closed = ".git/squad/closed";
  const record = repo.read(`${closed}/${readdirSync(repo.path(closed)).at(-1)}`);
  const older = record.replace(/"updatedAt":"\d+/, '"updatedAt":"2000');
  repo.write(many(count - 1, (n) => [`${closed}/2000-${n}.json`, older]));
  repo.write(many(count - 1, (n) => [`.git/squad/chats/old-${n}.json`, "{}"]));
  repo.write(many(count - 1, (n) => [`.github/temp_reports/2000_${n}/review_1.md`, "APPROVED\n"]));
}

/** Gives a function that puts some paths back as they are now. */
export function checkpoint(dir: ScratchDir, ...paths: string[]): () => void {
  const saved = scratchDir();
  const copy = (from: string, to: string): void => {
    rmSync(to, { recursive: true, force: true });
    if (existsSync(from)) cpSync(from, to, { recursive: true });
  };
  for (const path of paths) copy(dir.path(path), saved.path(path));
  return () => {
    for (const path of paths) copy(saved.path(path), dir.path(path));
  };
}
