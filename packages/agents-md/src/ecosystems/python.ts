import { quotePath } from "../commands/shell";
import { dig, string, strings } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";
import { pythonProject } from "./python-project";
import { hatchEnvironments, pythonTasks } from "./python-tasks";

const FRAMEWORKS = ["Django", "Flask", "FastAPI"];
const BARE_TOOL = /^@?(\w+=\S* )*(python3? -m )?(pytest|coverage|ruff|mypy|black|flake8|isort|pyright)( |$)/;
const RUFF_CHECK = /^ruff(?! format)(?!.* --(no-fix|diff))/;

export const python: Toolchain = {
  name: "Python",
  manifests: ["pyproject.toml", "setup.py", "Pipfile", "requirements.txt", "manage.py"],
  languages: ["Python"],
  outputs: ["dist", "build"],
  async read(reading) {
    const { folder } = reading;
    const { pyproject, manager, lockfile, install, prefix, isPackage, declares } =
      await pythonProject(reading);
    const configures = (tool: string, ...files: string[]): boolean =>
      dig(pyproject, `tool.${tool}`) !== undefined ||
      folder.has(...files) ||
      folder.text("setup.cfg").includes(`${tool}]`);
    const tool = (name: string, args = ""): string | false =>
      declares(name) && `${prefix}${name} ${args}`.trim();

    const tests = folder.find("tests", "test");
    const testFiles = (tests ? folder.at(tests) : folder).files().filter((name) => /^test.*\.py$/.test(name));
    const sample = (tests ? folder.at(tests) : folder).text(testFiles[0]);
    const showsPytest =
      configures("pytest", "pytest.ini", "conftest.py") || /^(import|from) pytest|^def test_/m.test(sample);
    // `python -m` puts the folder on the import path, which a project that is never installed needs.
    const pytest = `${prefix}${isPackage || prefix ? "" : "python -m "}pytest`;
    const django = folder.has("manage.py") && `${prefix}python manage.py test`;
    const ownRunner = ["runtests.py", `${tests}/runtests.py`].find((file) => folder.stat(file));
    const runtests = ownRunner && !configures("pytest", "pytest.ini") && `${prefix}python ${ownRunner}`;
    const discover = !tests || folder.at(tests).has("__init__.py") ? "" : ` discover -s ${quotePath(tests)}`;
    const unittest = /\bunittest\b/.test(sample) && `${prefix}python -m unittest${discover}`;
    const usesPytest = declares("pytest") || showsPytest;

    const ownName = string(dig(pyproject, "project.name"))
      ?.match(/^[\w-]+$/)?.[0]
      .replaceAll("-", "_");
    const sources = folder.find("src", ownName ?? "src") ?? ".";
    const ruffConfig =
      (await folder.data(folder.find("ruff.toml", ".ruff.toml"))) ?? dig(pyproject, "tool.ruff");
    const ruffFixes = dig(ruffConfig, "fix") === true;
    const ruffCheck = `check${ruffFixes ? " --no-fix" : ""} .`;
    const envs = await hatchEnvironments(folder);
    const hatchEnv = (name: string, command: string): string | false =>
      manager === "hatch" && name in envs && command;

    return {
      stack: {
        version:
          (await pinnedVersion(folder, ["python"], ".python-version")) ??
          string(
            dig(pyproject, "project.requires-python") ?? dig(pyproject, "tool.poetry.dependencies.python"),
          ),
        packageManager: manager,
        lockfile,
        frameworks: FRAMEWORKS.filter(
          (name) => folder.has("manage.py", "app", "app.py") && declares(name.toLowerCase()),
        ),
      },
      members: [
        ...strings(dig(pyproject, "tool.uv.workspace.members")),
        ...strings(dig(pyproject, "tool.uv.workspace.exclude")).map((glob) => `!${glob}`),
      ],
      tasks: await pythonTasks(folder, prefix),
      environment: prefix ? { prefix, tools: BARE_TOOL } : undefined,
      ciSpelling: {
        test: /^hatch test$/,
        lint: /^hatch fmt --check$/,
        typecheck: new RegExp(`^${prefix}mypy( [\\w./-]+)*$`),
      },
      rewriters: ruffFixes ? RUFF_CHECK : undefined,
      standard: {
        install,
        build: isPackage && ["uv", "poetry", "pdm", "hatch"].includes(manager) && `${manager} build`,
        test: hatchEnv("hatch-test", "hatch test") || runtests || (declares("pytest") ? pytest : django),
        singleTest:
          hatchEnv("hatch-test", "hatch test <file>::<test>") ||
          (usesPytest
            ? `${pytest} <file>::<test>`
            : django
              ? `${django} <module>`
              : unittest && `${prefix}python -m unittest <file>`),
        lint:
          hatchEnv("hatch-static-analysis", "hatch fmt --check") || tool("ruff", ruffCheck) || tool("flake8"),
        format: tool("black", ".") || tool("ruff", "format ."),
        typecheck:
          (configures("mypy", "mypy.ini", ".mypy.ini") &&
            tool("mypy", dig(pyproject, "tool.mypy.files") ? "" : sources)) ||
          tool("basedpyright") ||
          tool("pyright") ||
          tool("ty", "check"),
      },
      fallback: { test: usesPytest ? pytest : unittest },
    };
  },
};
