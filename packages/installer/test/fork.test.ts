import { expect, test } from "vitest";
import { scratchDir, scratchRepo } from "../../../tooling/scratch";
import { CAT, installed, LEAD, NEW_ENDING, OWL, packStore, tree } from "./project";
import { squad } from "./squad";

const NAME = "@acme/team";

/** Forks the team, and installs the fork in a new repository as npx would. */
function forkAndInstall(repo, bin = NAME) {
  const fork = scratchDir();
  const result = repo.run("fork", fork.root, "--name", NAME);
  expect(result).toMatchObject({ code: 0, stderr: "" });
  const store = packStore();
  store.add("trio", { direct: false });
  store.copy(fork.root, NAME);
  store.depend(NAME);
  // The stand-in for core has a version that no real range allows.
  store.release(NAME, "0.1.0", ["package.json", /"@squad\/core":"[^"]*"/, '"@squad/core":"*"']);
  const other = scratchRepo();
  const run = (...args) => squad({ ...other, bin: store.bin(bin) }, ...args);
  expect(run("init")).toMatchObject({ code: 0, stderr: "" });
  return { fork, store, other, run, notes: result.stdout };
}

test.for([NAME, "@squad/trio"])("a fork installs the same team through the bin of %s", (bin) => {
  const repo = installed();
  repo.configure({ maxIterations: 2, agents: { owl: { model: "gpt-5", strictness: "strict" } } });
  repo.run("specialist", "api", "--role", "reviewer", "--paths", "api/**");
  const { fork, other, run } = forkAndInstall(repo, bin);
  expect(tree(other.path(".github/agents"))).toEqual(tree(repo.path(".github/agents")));
  expect(JSON.parse(other.read(".github/squad/gate/team.json"))).toEqual(repo.roster());
  expect(JSON.parse(fork.read("package.json"))).toMatchObject({
    bin: { squad: "bin.cjs" },
    dependencies: { "@squad/trio": "^1.0.0", "@squad/installer": expect.any(String) },
  });
  run("init", "--host", "claude");
  expect(other.read(".claude/agents/owl.md")).not.toContain("gpt-5");
});

test("added lines and a new model are carried, and the parent's releases still arrive", () => {
  const repo = installed();
  repo.edit(CAT, /\n$/, "\n\nPrefer British spelling.\n");
  repo.edit(CAT, "name: Cat\n", "name: Cat\nmodel: small\n");
  const { store, other, run } = forkAndInstall(repo);
  store.release("@squad/trio", "1.1.0", NEW_ENDING);
  run("sync");
  expect(other.read(CAT)).toMatch(/model: small[\s\S]*A new last line\.[\s\S]*Prefer British spelling\./);
});

test("a rewritten profile is copied, with no rendered section twice", () => {
  const repo = installed();
  repo.run("specialist", "api", "--role", "reviewer");
  for (const path of [OWL, LEAD, ".github/agents/api.agent.md"]) repo.edit(path, /You are \w+/, "$&, ours");
  const { other, notes } = forkAndInstall(repo);
  expect(tree(other.path(".github/agents"))).toEqual(tree(repo.path(".github/agents")));
  expect(notes).toContain(`You rewrote lines of ${OWL}`);
});

test("an edit that a pack cannot hold is named", () => {
  const repo = installed();
  repo.edit(LEAD, "At most 5", "At most 9");
  expect(forkAndInstall(repo).notes).toContain(`leaves out some of your edits to ${LEAD}`);
});

test.for([
  [["out"], 2, "--name is missing"],
  [["out", "--name", "My Team"], 2, "cannot name a package"],
  [["out", "--name", "@squad/trio"], 2, "needs another name"],
  [[".", "--name", NAME], 1, "package.json already exists"],
  [["src", "--name", NAME], 1, "a.ts already exists"],
  [["src/a.ts", "--name", NAME], 2, "needs a folder"],
])("%j is refused, and nothing is written", ([args, code, message]) => {
  const repo = installed({ "src/a.ts": "" });
  const before = repo.tree();
  expect(repo.run("fork", ...args)).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(repo.tree()).toEqual(before);
});
