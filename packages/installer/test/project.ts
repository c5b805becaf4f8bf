import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { type Files, scratchDir, scratchRepo } from "../../../tooling/scratch";
import { PACKAGES, squad } from "./squad";

export const CONFIG = ".github/squad/config.json";
export const LOCK = ".github/squad/lock.json";
export const LEAD = ".github/agents/capybara.agent.md";
export const OWL = ".github/agents/owl.agent.md";
export const CAT = ".github/agents/cat.agent.md";
export const SETTINGS = ".claude/settings.json";

/** The bytes of every file under a folder, but for git's and the package manager's. */
export function tree(root: string, dir = root): Record<string, string> {
  const names = readdirSync(dir).filter((name) => name !== ".git" && name !== "node_modules");
  return Object.assign(
    {},
    ...names.map((name) => {
      const path = join(dir, name);
      return statSync(path).isDirectory()
        ? tree(root, path)
        : { [relative(root, path)]: readFileSync(path, "latin1") };
    }),
  );
}

export const profile = (name: string, body = `You are ${name}.`) =>
  `---\nname: ${name}\ndescription: Does what ${name} does.\n---\n\n${body}\n`;

/** Packs laid out as a package manager would, so that a test can release new versions of them. */
export function packStore(dir = scratchDir()) {
  const at = (name, file = "") => join("node_modules", name, file);
  const edit = (path, from, to) => {
    const text = dir.read(path);
    if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
    dir.write({ [path]: text.replace(from, to) });
  };
  const setVersion = (name, version) => {
    const old = dir.exists(at(name, "package.json")) ? JSON.parse(dir.read(at(name, "package.json"))) : {};
    dir.write({ [at(name, "package.json")]: JSON.stringify({ ...old, name, version }) });
  };
  const copy = (from, name) => {
    const filter = (path) => !/node_modules|dist|src|test/.test(relative(from, path));
    cpSync(from, dir.path(at(name)), { recursive: true, filter });
  };
  const depend = (name) => {
    const json = dir.exists("package.json") ? JSON.parse(dir.read("package.json")) : {};
    json.devDependencies = { ...json.devDependencies, [name]: "*" };
    dir.write({ "package.json": JSON.stringify(json) });
  };
  mkdirSync(dir.path(at("@squad")), { recursive: true });
  symlinkSync(join(PACKAGES, "installer"), dir.path(at("@squad/installer")), "junction");
  copy(join(PACKAGES, "core"), "@squad/core");
  setVersion("@squad/core", "100.0.0");

  return {
    edit,
    depend,
    copy,
    bin: (name) => dir.path(at(name, "bin.cjs")),
    /** One of this repository's packs, at 1.0.0. */
    add(pack, { direct = true } = {}) {
      copy(join(PACKAGES, pack), `@squad/${pack}`);
      setVersion(`@squad/${pack}`, "1.0.0");
      if (direct) depend(`@squad/${pack}`);
    },
    addCustom(name, manifest, files: Files = {}, packageJson = {}) {
      const all = {
        "package.json": JSON.stringify({ name, version: "1.0.0", ...packageJson }),
        "squad.json": JSON.stringify(manifest),
        ...files,
      };
      dir.write(Object.fromEntries(Object.entries(all).map(([file, text]) => [at(name, file), text])));
      depend(name);
    },
    release(name, version, ...edits: [file: string, from: string | RegExp, to: string][]) {
      setVersion(name, version);
      for (const [file, from, to] of edits) edit(at(name, file), from, to);
    },
  };
}

/** A repository that depends on these packs. */
export function project(files: Files = {}, packs = ["trio"]) {
  const repo = scratchRepo(
    { ".gitignore": "node_modules\n", "AGENTS.md": "Indent with care\n", ...files },
    { commit: false },
  );
  const store = packStore(repo);
  for (const pack of packs) store.add(pack);
  const bin = store.bin(`@squad/${packs[0]}`);
  return {
    ...repo,
    ...store,
    tree: () => tree(repo.root),
    run: (...args) => squad({ ...repo, bin }, ...args),
    configure: (config) =>
      repo.write({ [CONFIG]: JSON.stringify({ ...JSON.parse(repo.read(CONFIG)), ...config }) }),
    roster: () => JSON.parse(repo.read(".github/squad/gate/team.json")),
  };
}

export function installed(files: Files = {}, ...flags: string[]) {
  const repo = project(files);
  const { code, output } = repo.run("init", ...flags);
  if (code !== 0) throw new Error(output);
  return repo;
}

/** Releases of Trio that change Cat's last line and its first, whatever their wording. */
export const NEW_ENDING = ["agents/cat.md", /\n$/, "\n\nA new last line.\n"] as const;
export const NEW_OPENING = ["agents/cat.md", /You are Cat.*/, "You are Cat, as released."] as const;
