import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { asProject } from "../e2e/project";
import { scratchRepo } from "../scratch";
import { bytesIn } from "./bytes-in";
import { CHECKOUT, run } from "./run";
import { managerEnv, packTarballs } from "./tarballs";

const PACKAGES = readdirSync(`${CHECKOUT}packages`);
const PACKS = { trio: "capybara", duo: "capybara-duo", classic: "capybara-router" };

const tarballs = await packTarballs();

function nodeProject(files = {}) {
  const repo = scratchRepo({
    "package.json": '{ "private": true }',
    ".gitignore": "node_modules\n",
    ...files,
  });
  return { ...repo, run: (line, env = managerEnv()) => run(line, { root: repo.root, env }) };
}

describe.each(PACKAGES)("@squad/%s", (name) => {
  it("passes publint, has its types, and needs no install script or outside package", async () => {
    const here = { root: CHECKOUT, env: managerEnv() };
    await run(`publint --strict ${tarballs[name]}`, here);
    if (!(name in PACKS)) await run(`attw --profile node16 ${tarballs[name]}`, here);
    const { scripts = {}, dependencies = {} } = JSON.parse(
      await run(`tar -xOf ${tarballs[name]} package/package.json`, here),
    );
    expect(Object.keys(scripts).filter((script) => script !== "build")).toEqual([]);
    expect(Object.keys(dependencies).filter((dependency) => !dependency.startsWith("@squad/"))).toEqual([]);
    expect(await run(`tar -tf ${tarballs[name]}`, here)).toMatch(
      /^(?=.*package\/README\.md)(?=.*package\/LICENSE)/s,
    );
  });
});

describe("with no registry", () => {
  const libraries = () => PACKAGES.filter((name) => !(name in PACKS));

  it.each(Object.entries(PACKS))("npm installs %s from its tarballs", async (pack, lead) => {
    const repo = nodeProject();
    await repo.run(
      `npm install -D ${[pack, ...libraries()].map((name) => tarballs[name]).join(" ")} && npx squad init && npx squad doctor`,
    );
    expect(repo.exists(`.github/agents/${lead}.agent.md`)).toBe(true);
    expect(bytesIn(repo.path("node_modules"))).toBeLessThanOrEqual(1_400_000);
    expect(bytesIn(repo.path(".github/squad/gate"))).toBeLessThanOrEqual(500_000);
  });

  it("pnpm installs Trio and Duo from their tarballs, given overrides", async () => {
    const overrides = Object.fromEntries(
      libraries().map((name) => [`@squad/${name}`, `file:${tarballs[name]}`]),
    );
    const repo = nodeProject({ "pnpm-workspace.yaml": JSON.stringify({ overrides }) });
    await repo.run(`pnpm add -D ${tarballs.trio} ${tarballs.duo} && pnpm exec squad init`);
    expect(readdirSync(repo.path(".github/agents"))).toHaveLength(4);
  });
});

it("the checkout packs into one tarball that pnpm installs and npx runs", async () => {
  const repo = nodeProject();
  await run(`pnpm pack --out ${repo.path("squad.tgz")}`, { root: CHECKOUT, env: managerEnv() });
  expect(await repo.run("pnpm add -D ./squad.tgz && pnpm exec squad init")).toContain("@squad/trio");
  expect(asProject(repo).squad("doctor").code).toBe(0);

  const npx = `npx file:${repo.path("squad.tgz")}`;
  const output = await run(`${npx} init && ${npx} --help`, { root: scratchRepo().root, env: managerEnv() });
  expect(output).toContain(`Usage: ${npx} <command>`);
});

// The build needs its tools, so this one uses the caller's registry and cache.
it("npm installs the last commit from a git URL", async () => {
  const repo = nodeProject();
  const commit = (await run("git rev-parse HEAD", { root: CHECKOUT, env: process.env })).trim();
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(lifecycle|package|config_user_agent|execpath)/.test(name),
    ),
  );
  await repo.run(`npm install -D 'git+file://${CHECKOUT}#${commit}'`, env);
  await repo.run("npx squad init");
  expect(repo.exists(".github/squad/gate/gate.cjs")).toBe(true);
  expect(asProject(repo).squad("doctor").code).toBe(0);
}, 600_000);
