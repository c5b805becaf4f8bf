import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseFrontMatter } from "@squad/core";
import { expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { CONFIG, installed, LEAD, packStore, tree } from "./project";
import { PACKAGES, squad } from "./squad";

function blocks(page, language) {
  const text = readFileSync(join(PACKAGES, "../docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, "gm"))].map((match) => match[1]);
}

/** Runs a page's shell blocks in a new repository, `repo` within the folder that it gives. */
function follow(page, first = "") {
  const dir = scratchDir();
  const script = [
    "git init -q repo",
    "cd repo",
    'squad() { node "$BIN" "$@"; }',
    first,
    ...blocks(page, "sh"),
  ].join("\n");
  const env = { ...scratchRepo().env, BIN: join(PACKAGES, "trio/bin.cjs") };
  const { status, stdout, stderr } = spawnSync("sh", ["-ec", script], {
    cwd: dir.root,
    env,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return { ...dir, stdout };
}

test("the forking guide builds a pack that installs elsewhere", () => {
  const guide = follow("forking.md");
  const store = packStore();
  store.add("trio", { direct: false });
  store.copy(guide.path("acme-squad"), "@acme/squad");
  store.depend("@acme/squad");
  store.release("@squad/core", JSON.parse(readFileSync(join(PACKAGES, "core/package.json"), "utf8")).version);
  const repo = scratchRepo();
  expect(squad({ ...repo, bin: store.bin("@acme/squad") }, "init").code).toBe(0);

  expect(tree(repo.path(".github/agents"))).toEqual(tree(guide.path("repo/.github/agents")));
  expect(repo.read(LEAD)).toMatch(
    /\*\*frontend\*\*.*web\/\*\*[\s\S]*1\. \*\*Owl.*\n2\. \*\*acceptance.*\n3\. \*\*Cat/,
  );
  expect(repo.read(".github/agents/frontend.agent.md")).toContain("keyboard");
  expect(parseFrontMatter(repo.read(".github/agents/acceptance.agent.md")).data.tools).toEqual([
    "read",
    "search",
    "execute",
    "github-mcp-server/issue_read",
    "github/issue_read",
  ]);
});

test("the commands that the reference shows all run", () => {
  expect(follow("commands.md").stdout).toContain("Left in place:");
});

test.for(["../README.md", "loop.md", "classify.md"])("the commands in %s all run", (page) => {
  const history = "git checkout -qb main; for n in 1 2; do git commit -qm $n --allow-empty; done";
  expect(follow(page, history).stdout).not.toBe("");
});

test("every link between the pages leads somewhere", () => {
  const docs = readdirSync(join(PACKAGES, "../docs")).map((name) => `docs/${name}`);
  const pages = ["README.md", "CONTRIBUTING.md", ...docs].map((page) => join(PACKAGES, "..", page));
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)]
      .map(([, target]) => join(dirname(page), target))
      .filter((path) => !existsSync(path)),
  );
  expect(broken).toEqual([]);
});

test("the example config works", () => {
  const repo = installed();
  repo.write({ [CONFIG]: blocks("config.md", "jsonc")[0] });
  expect(repo.run("sync").code).toBe(0);
  expect(repo.read(".claude/agents/owl.md")).toContain("model: opus");
});
