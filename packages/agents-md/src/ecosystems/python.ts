import { dig, string, strings } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";
import { pythonProject } from "./python-project";
import { hatchEnvironments, hatchPytest, pythonTasks } from "./python-tasks";
import { pythonTests } from "./python-tests";

const FRAMEWORKS = ["Django", "Flask", "FastAPI"];
const BARE_TOOL =
  /^@?(\w+=\S* )*(python3? -m )?(py\.?test|unittest|coverage|ruff|mypy|black|flake8|isort|pyright|pylint)( |$)/;
const RUFF_CHECK = /^ruff(?! format)(?!.* --(no-fix|diff))/;

export const python: Toolchain = {
  name: "Python",
  manifests: ["pyproject.toml", "setup.py", "Pipfile", "requirements.txt", "manage.py"],
  languages: ["Python"],
  async read(reading) {
    const { folder } = reading;
    const project = await pythonProject(reading);
    const { pyproject, manager, lockfile, install, prefix, isPackage, declares, configures } = project;
    const tool = (name: string, args = ""): string | false =>
      declares(name) && `${prefix}${name} ${args}`.trim();

    const tests = pythonTests(folder, project);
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
        test: hatchEnv("hatch-test", "hatch test") || (tests?.isDeclared && tests.test),
        singleTest:
          hatchEnv("hatch-test", "hatch test <file>::<test>") || hatchPytest(envs) || tests?.singleTest,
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
      fallback: { test: tests?.test },
    };
  },
};
