import { cpSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { asProject } from "../e2e/project";
import { approve, blocks, CAT, callCat, callOwl, finish, LEAD, OWL } from "../e2e/scenarios/scenario";
import { call, chat, copilotCli, write } from "../hosts";
import { scratchDir, scratchRepo } from "../scratch";
import { startRegistry } from "./registry";
import { CHECKOUT, run } from "./run";

const CAT_FILE = ".github/agents/cat.agent.md";
const YARN = {
  classic: `node ${CHECKOUT}tooling/node_modules/yarn-classic/bin/yarn.js`,
  modern: `node ${CHECKOUT}tooling/node_modules/@yarnpkg/cli-dist/bin/yarn.js`,
};

const registry = await startRegistry();
const monorepo = repository({
  "package.json": '{ "name": "root", "private": true }',
  "pnpm-workspace.yaml": "packages: [packages/*]\n",
});

function repository(files = {}) {
  const repo = scratchRepo({ ".gitignore": "node_modules\n", ...files });
  const env = registry.user();
  return { ...repo, env, run: (line) => run(line, { root: repo.root, env }) };
}
const nodeProject = (files = {}) => repository({ "package.json": '{ "private": true }', ...files });

const versions = () =>
  Object.fromEntries(
    readdirSync(monorepo.path("packages")).map((name) => [
      name,
      JSON.parse(monorepo.read(`packages/${name}/package.json`)).version,
    ]),
  );

/** Releases a patch of one package, and gives the packages whose version moved. */
async function release(name, files) {
  const before = versions();
  monorepo.write({ ...files, ".changeset/change.md": `---\n"@squad/${name}": patch\n---\n\nA change.\n` });
  await monorepo.run(
    "changeset version && pnpm install && git add -A && git commit -qm Release && changeset publish",
  );
  return Object.keys(before).filter((key) => versions()[key] !== before[key]);
}

beforeAll(async () => {
  const filter = (path) => !["node_modules", "src", "test"].includes(basename(path));
  cpSync(join(CHECKOUT, "packages"), monorepo.path("packages"), { recursive: true, filter });
  cpSync(join(CHECKOUT, ".changeset/config.json"), monorepo.path(".changeset/config.json"));
  // The packages are built already, and this registry has none of the tools.
  for (const name of Object.keys(versions())) {
    const { devDependencies: _, ...json } = JSON.parse(monorepo.read(`packages/${name}/package.json`));
    monorepo.write({ [`packages/${name}/package.json`]: JSON.stringify(json) });
  }
  monorepo.commit();
  await monorepo.run("pnpm install && changeset publish");
});
afterAll(() => registry.close());

describe("through a registry", () => {
  it.each([
    ["npm", "npm install -D @squad/trio", "npx squad"],
    ["Yarn 1", `${YARN.classic} add -D @squad/trio`, `${YARN.classic} squad`],
    ["Yarn 4, with Plug'n'Play", `${YARN.modern} add -D @squad/trio`, `${YARN.modern} squad`],
  ])("%s installs Trio", async (name, add, squad) => {
    const repo = nodeProject({
      ".yarnrc": `registry "${registry.url}"\ndisable-self-update-check true\n`,
      ".yarnrc.yml": `npmRegistryServer: ${registry.url}\nunsafeHttpWhitelist: [127.0.0.1]\nnpmMinimalAgeGate: 0\nenableTelemetry: false\n`,
    });
    await repo.run(`${add} && ${squad} init && ${squad} sync --check && ${squad} doctor`);
    expect(repo.read(CAT_FILE)).toContain("You are Cat");
    expect(await repo.run(`${squad} --help`)).toContain(name === "npm" ? "npx squad" : "yarn squad");
  });

  it("an upgrade keeps a local edit, with pnpm and with npx alone", async () => {
    const withPnpm = nodeProject();
    const withNpx = repository({ "main.py": "print(1)\n" });
    await withPnpm.run("pnpm add -D @squad/trio && pnpm exec squad init");
    await withNpx.run("npx @squad/trio init");
    for (const repo of [withPnpm, withNpx])
      repo.write({ [CAT_FILE]: `${repo.read(CAT_FILE)}\nOur own rule.\n` });

    const profile = "packages/trio/agents/cat.md";
    const reworded = monorepo.read(profile).replace("You are Cat,", "You are Cat, newly worded,");
    expect(await release("trio", { [profile]: reworded })).toEqual(["trio"]);

    const move = new RegExp(`@squad/trio \\S+ .* ${versions().trio}`);
    expect(await withPnpm.run("pnpm up @squad/trio && pnpm exec squad sync")).toMatch(move);
    expect(await withNpx.run("npx @squad/trio@latest sync")).toMatch(move);
    for (const repo of [withPnpm, withNpx])
      expect(repo.read(CAT_FILE)).toMatch(/newly worded.*Our own rule/s);
    expect(withNpx.exists("package.json")).toBe(false);
  });

  it("a release moves the changed package and its dependants, and no other", async () => {
    expect(await release("doctor", {})).toEqual(["classic", "doctor", "duo", "installer", "trio"]);
  });

  it("a published fork enforces its specialist elsewhere, and follows its parent's releases", async () => {
    const fork = scratchDir().path("fork");
    await nodeProject().run(`
      pnpm add -D @squad/trio && pnpm exec squad init
      pnpm exec squad specialist api --role reviewer --paths 'api/**'
      pnpm exec squad fork ${fork} --name @acme/squad
      cd ${fork} && npm publish`);

    const [withPnpm, withNpm, withNpx] = [nodeProject(), nodeProject(), repository()];
    await withPnpm.run("pnpm add -D @acme/squad && pnpm exec squad init");
    await withNpm.run("npm install -D @acme/squad && npx squad init");
    await withNpx.run("npx @acme/squad init");
    const installed = (repo) =>
      ["capybara", "api"].map((name) => repo.read(`.github/agents/${name}.agent.md`));
    expect([withNpm, withNpx].map(installed)).toEqual([withPnpm, withPnpm].map(installed));

    const name = /^name: (.*)/m.exec(withNpx.read(".github/agents/api.agent.md"))?.[1];
    const turn = await chat(copilotCli, { cwd: withNpx.root, agent: "Capybara" }).send("Add a route", {
      [LEAD]: [write("api/users.js", "route();\n"), callOwl, finish, call(name, "Summary."), callCat],
      [OWL]: [approve],
      [`You are ${name}`]: [approve],
      [CAT]: [approve],
    });
    expect(blocks(turn)).toEqual([expect.stringContaining(`Call ${name}`)]);
    expect(asProject(withNpx).reports()).toContain("api_review_1.md");
    expect(turn.output).toContain("Squad: approved");

    const role = "packages/core/roles/owl.md";
    await release("core", { [role]: `${monorepo.read(role)}\nA line from the parent.\n` });
    await withPnpm.run("pnpm up && pnpm exec squad sync");
    expect(withPnpm.read(".github/agents/owl.agent.md")).toContain("A line from the parent.");
  });
});
