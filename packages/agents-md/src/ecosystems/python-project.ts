import { quotePath } from "../commands/shell";
import { dig, strings, table } from "../read/data";
import type { Folder } from "../read/folder";
import type { Reading } from "../toolchain";

export interface PythonProject {
  pyproject: unknown;
  manager: string;
  lockfile?: string;
  install?: string;
  /** What goes before a tool to run it in the project's environment. */
  prefix: string;
  isPackage: boolean;
  /** Whether the project lists this package among its dependencies. */
  declares(name: string): boolean;
  /** Whether a tool has a section in pyproject.toml or setup.cfg, or one of these files. */
  configures(tool: string, ...files: string[]): boolean;
}

const LOCKFILES = { uv: "uv.lock", poetry: "poetry.lock", pdm: "pdm.lock", pipenv: "Pipfile.lock" };
const CONFIGS = { hatch: "hatch.toml", pipenv: "Pipfile", uv: "uv.toml", pdm: "pdm.toml" };
const DECLARED_BY = {
  poetry: "tool.poetry",
  uv: "tool.uv",
  hatch: "tool.hatch.envs",
  pdm: "tool.pdm.dev-dependencies",
};
const DEVELOPMENT = /^(dev|develop|development|tests?|testing|lint|linting|typing)$/;

export async function pythonProject({ folder, workspace, ci }: Reading): Promise<PythonProject> {
  const pyproject = await folder.data(folder.find("pyproject.toml"));
  const locked = Object.entries(LOCKFILES).find(([, file]) => folder.has(file));
  const manager =
    workspace?.findings.stack?.packageManager ??
    locked?.[0] ??
    Object.entries(DECLARED_BY).find(([, path]) => dig(pyproject, path))?.[0] ??
    Object.entries(CONFIGS).find(([, file]) => folder.has(file))?.[0] ??
    // A library often commits no lockfile.
    (pyproject ? ci.join("\n").match(/^(uv|pdm) (sync|install)\b/m)?.[1] : undefined) ??
    "pip";
  const isPackage = folder.has("setup.py") || dig(pyproject, "build-system") !== undefined;
  const files = requirementFiles(folder);
  const declared = [
    ...listedIn(pyproject),
    ...listedIn(await workspace?.folder.data("pyproject.toml")),
    ...Object.keys(table(dig(await folder.data(folder.find("Pipfile")), "dev-packages"))),
    // Hatch installs only what its environments list.
    ...(manager === "hatch" ? [] : files.map((file) => folder.text(file))),
    ...(folder.text("setup.py").match(/["'][\w-]+/g) ?? []).map((word) => word.slice(1)),
    ...(folder.text("setup.cfg").match(/^[ \t]+[\w-]+/gm) ?? []),
  ].join("\n");
  return {
    pyproject,
    manager,
    lockfile: locked?.[1],
    install: workspace ? undefined : installCommand(manager, pyproject, isPackage, files),
    prefix: manager === "pip" ? "" : `${manager} run `,
    isPackage,
    configures: (tool, ...names) =>
      dig(pyproject, `tool.${tool}`) !== undefined ||
      folder.has(...names) ||
      folder.text("setup.cfg").includes(`${tool}]`),
    // A plugin such as pytest-cov brings its host.
    declares: (name) =>
      new RegExp(`^[ \\t]*${name}(?![\\w.${name === "pytest" ? "" : "-"}])`, "im").test(declared),
  };
}

function listedIn(pyproject: unknown): string[] {
  const values = (path: string): unknown[] => Object.values(table(dig(pyproject, path)));
  const lists = [
    ...["project.dependencies", "tool.uv.dev-dependencies", "tool.hatch.envs.default.dependencies"].map(
      (path) => dig(pyproject, path),
    ),
    ...["project.optional-dependencies", "dependency-groups", "tool.pdm.dev-dependencies"].flatMap(values),
  ];
  const poetry = [dig(pyproject, "tool.poetry"), ...values("tool.poetry.group")].flatMap((group) =>
    ["dependencies", "dev-dependencies"].flatMap((key) => Object.keys(table(dig(group, key)))),
  );
  return [...lists.flatMap(strings), ...poetry];
}

function requirementFiles(folder: Folder): string[] {
  const wanted = (name: string): boolean =>
    name.endsWith(".txt") &&
    name
      .slice(0, -4)
      .split(/[-_.]/)
      .every((word) => word === "requirements" || DEVELOPMENT.test(word));
  return [
    ...folder.files().filter((name) => name.includes("requirements") && wanted(name)),
    ...["requirements", "tests", "test"].flatMap((parent) =>
      (folder.has(parent) ? folder.at(parent).files() : [])
        .filter((name) => wanted(name) && `${parent}/${name}`.includes("requirements"))
        .map((name) => `${parent}/${name}`),
    ),
  ];
}

function installCommand(
  manager: string,
  pyproject: unknown,
  isPackage: boolean,
  files: string[],
): string | undefined {
  const named = (path: string): string[] =>
    Object.keys(table(dig(pyproject, path))).filter((name) => DEVELOPMENT.test(name));
  const extras = named("project.optional-dependencies");
  const groups = named("dependency-groups");
  const options = (option: string, names: string[]): string =>
    names.map((name) => ` ${option} ${quotePath(name)}`).join("");
  const others = groups.filter(
    (name) => name !== "dev" && !strings(dig(pyproject, "tool.uv.default-groups")).includes(name),
  );
  const editable = isPackage ? ` -e ${extras.length > 0 ? `".[${extras.join(",")}]"` : "."}` : "";
  const pip = editable + options("--group", groups) + options("-r", files);
  return {
    uv: `uv sync${options("--extra", extras)}${options("--group", others)}`,
    poetry: `poetry install${options("--extras", extras)}`,
    pdm: "pdm install",
    pipenv: "pipenv install --dev",
    pip: pip ? `pip install${pip}` : undefined,
  }[manager];
}
