import type { Folder } from "../read/folder";
import type { PythonProject } from "./python-project";

export interface PythonTests {
  test: string;
  singleTest?: string;
  /** The project says so itself, where otherwise only the look of its tests does. */
  isDeclared: boolean;
}

export function pythonTests(folder: Folder, project: PythonProject): PythonTests | undefined {
  const { prefix, isPackage, declares, configures } = project;
  const name = folder.find("tests", "test");
  const tests = folder.at(name ?? ".");
  const sample = tests.text(tests.files().find((file) => /^test.*\.py$/.test(file)));
  const configuresPytest = configures("pytest", "pytest.ini", "conftest.py");

  const ownRunner = [folder, tests].find((place) => place.has("runtests.py"));
  if (ownRunner && !configuresPytest) {
    return { test: `${prefix}python ${ownRunner === folder ? "" : `${name}/`}runtests.py`, isDeclared: true };
  }
  if (folder.has("manage.py") && !declares("pytest")) {
    const test = `${prefix}python manage.py test`;
    return { test, singleTest: `${test} <module>`, isDeclared: true };
  }
  if (declares("pytest") || configuresPytest || /^(import|from) pytest|^def test_/m.test(sample)) {
    // `python -m` puts the folder on the import path, which a project that is never installed needs.
    const pytest = `${prefix}${isPackage || prefix ? "" : "python -m "}pytest`;
    const test = name && collectsTooMuch(folder) ? `${pytest} ${name}` : pytest;
    const single = enforcesCoverage(folder) ? `${pytest} --no-cov` : pytest;
    return { test, singleTest: `${single} <file>::<test>`, isDeclared: declares("pytest") };
  }
  if (!/\bunittest\b/.test(sample)) return undefined;
  const unittest = `${prefix}python -m unittest`;
  // Discovery enters only the folders that are packages.
  const start = name && !tests.has("__init__.py") ? ` discover -s ${name}` : "";
  return { test: unittest + start, singleTest: `${unittest} <file>`, isDeclared: false };
}

/** With no `testpaths`, pytest also runs the test files among benchmarks and examples. */
function collectsTooMuch(folder: Folder): boolean {
  if (settings(folder).includes("testpaths")) return false;
  return folder
    .folders()
    .some(
      (name) =>
        /^(bench|example|integration|script)/.test(name) && folder.at(name).has("test_*", "*_test.py"),
    );
}

/** One test never reaches a coverage threshold that is meant for the whole suite, so its run would fail. */
function enforcesCoverage(folder: Folder): boolean {
  const text = settings(folder).replace(/^[ \t]*[#;].*/gm, "");
  const options = text.match(/^addopts\b.*(\n[ \t"'].*)*/m)?.[0] ?? "";
  return /--cov\b(?!-)/.test(options) && /fail[-_]under/.test(text);
}

function settings(folder: Folder): string {
  const names = ["pyproject.toml", "pytest.ini", "setup.cfg", "tox.ini", ".coveragerc"];
  return names.map((name) => folder.text(folder.find(name))).join("\n");
}
