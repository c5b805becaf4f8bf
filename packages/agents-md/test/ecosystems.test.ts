import { describe, expect, test } from "vitest";
import { ci, detectFiles, GO, mainCommands, npm, python, RUST } from "./project";

const PYTEST = '[dependency-groups]\ndev = ["pytest", "ruff"]\n';
const TEST = { test: "node --test" };
const cmake = (text) => ({ "CMakeLists.txt": `project(a)\n${text}\n`, "a.c": "" });
const ctest = (options) =>
  `cmake ${options} && cmake --build build && ctest --test-dir build --output-on-failure`;
const composer = (json) => ({ "composer.json": JSON.stringify(json), "a.php": "" });
const PHPUNIT = { "require-dev": { "phpunit/phpunit": "^11" } };

// biome-ignore format: one case to a line
const CASES = {
  "Node.js": [
    ["no lockfile", npm(TEST), { install: "npm install", test: "npm test", lint: null }],
    ["a lockfile", { ...npm(TEST), "package-lock.json": "{}" }, { install: "npm ci" }],
    ["pnpm", { ...npm(TEST), "pnpm-lock.yaml": "" }, { install: "pnpm install", test: "pnpm test" }],
    ["bun, whose `bun test` skips the script", { ...npm(TEST), "bun.lock": "" }, { test: "bun run test" }],
    ["packageManager over a stray lockfile", { ...npm(TEST, { packageManager: "yarn@4.1.0" }), "package-lock.json": "" }, { test: "yarn test" }],
    ["CI between two lockfiles", { ...npm(TEST), "yarn.lock": "", "package-lock.json": "", ...ci("npm ci") }, { test: "npm test" }],
    ["CI with no lockfile", { ...npm(TEST), ...ci("npm install -g pnpm", "pnpm install") }, { test: "pnpm test" }],
    ["npm's placeholder", npm({ test: 'echo "Error: no test specified" && exit 1' }), { test: null }],
    ["one test keeps the setup", npm({ test: "npm run run-mocha", "run-mocha": "mocha -r ./setup.js test" }, { devDependencies: { mocha: "1" } }), { singleTest: "npx mocha -r ./setup.js <file>" }],
    ["one test skips Jest's coverage threshold", npm({ test: "jest" }, { devDependencies: { jest: "1" }, jest: { collectCoverage: true, coverageThreshold: {} } }), { test: "npm test", singleTest: "npx jest --coverage=false <file>" }],
    ["and Vitest's", { ...npm({}, { devDependencies: { vitest: "1" } }), "vitest.config.ts": "coverage: { enabled: true, thresholds: {} }" }, { test: "npx vitest run", singleTest: "npx vitest run --coverage.enabled=false <file>" }],
    ["tools with no script", { ...npm({}, { devDependencies: { eslint: "9", typescript: "5" } }), "eslint.config.js": "", "tsconfig.json": "{}" }, { lint: "npx eslint .", typecheck: "npx tsc --noEmit" }],
    ["oxfmt with no script", { ...npm({}, { devDependencies: { oxfmt: "0" } }), ".oxfmtrc.json": "{}" }, { format: "npx oxfmt" }],
    ["a tsconfig that checks nothing", { ...npm({}, { devDependencies: { typescript: "5" } }), "tsconfig.json": '{ "files": [] }' }, { typecheck: null }],
  ],
  Deno: [
    ["a task and its permissions", { "deno.jsonc": '// tasks\n{ "tasks": { "test": "deno test --allow-read=. -N" } }', "a.ts": "" }, { test: "deno task test", singleTest: "deno test --allow-read=. -N <file>", lint: "deno lint" }],
    ["a file kept only for JSR", { ...npm(TEST), "deno.json": "{}" }, { test: "npm test", lint: null }],
  ],
  Python: [
    ["uv", { ...python(PYTEST), "uv.lock": "" }, { install: "uv sync", test: "uv run pytest", lint: "uv run ruff check ." }],
    ["uv with a test extra", { ...python('[project.optional-dependencies]\ntest = ["pytest"]'), "uv.lock": "" }, { install: "uv sync --extra test" }],
    ["one test skips the coverage threshold", { ...python(PYTEST), "pytest.ini": "[pytest]\naddopts =\n  --cov=app\n", ".coveragerc": "fail_under = 90" }, { test: "python -m pytest", singleTest: "python -m pytest --no-cov <file>::<test>" }],
    ["a threshold that only tox applies", { ...python(PYTEST), "tox.ini": "[testenv]\ncommands = pytest --cov --cov-fail-under=90" }, { singleTest: "python -m pytest <file>::<test>" }],
    ["ruff set to fix", python(`${PYTEST}[tool.ruff]\nfix = true`), { lint: "ruff check --no-fix ." }],
    ["Poetry", python('[tool.poetry.group.dev.dependencies]\npytest = "*"'), { install: "poetry install", test: "poetry run pytest" }],
    ["PDM scripts", { ...python('[tool.pdm.scripts]\ntest = "pytest"\nlint = "pre-commit run -a"'), "pdm.lock": "", ".pre-commit-config.yaml": "" }, { test: "pdm run test", lint: "pdm run lint" }],
    ["Hatch environments", python('[tool.hatch.envs.test.scripts]\ntest = "pytest"\n[tool.hatch.envs.typing.scripts]\ntest = "mypy"'), { test: "hatch run test:test", singleTest: "hatch run test:pytest <file>::<test>", typecheck: "hatch run typing:test" }],
    ["requirements", { "requirements.txt": "flask\n", "tests/requirements.txt": "pytest\n", "app.py": "" }, { install: "pip install -r requirements.txt -r tests/requirements.txt", test: "python -m pytest" }],
    ["tests among the benchmarks", { ...python(`[build-system]\n${PYTEST}`), "tests/test_a.py": "", "bench/test_speed.py": "" }, { test: "pytest tests" }],
    ["unittest", { "setup.py": "", "tests/test_a.py": "import unittest\n" }, { test: "python -m unittest discover -s tests" }],
    ["Django", { "manage.py": "", "requirements.txt": "django\n" }, { test: "python manage.py test" }],
    ["tox", { "setup.py": "", "tox.ini": "[testenv]\ncommands = pytest\n[testenv:lint]\ncommands = flake8\n" }, { test: "tox -e py", lint: "tox -e lint" }],
    ["tox commands after a colon, a blank line and a comment", { "setup.py": "", "tox.ini": "[testenv]\nCommands: pytest\n[testenv:lint]\ncommands =\n  flake8\n\n# style\n  black .\n" }, { test: "tox -e py", lint: null }],
    ["nox", { "setup.py": "", "noxfile.py": '@nox.session(name="tests")\ndef run(s):\n    s.run("pytest")\n' }, { test: "nox -s tests" }],
    ["a Rust extension", { ...python(`[build-system]\n${PYTEST}`), "Cargo.toml": '[dependencies]\npyo3 = "1"', "src/a.rs": "", "src/b.rs": "" }, { test: "pytest" }],
  ],
  Go: [
    ["plain", GO, { test: "go test ./...", lint: "go vet ./..." }],
    ["a linter set to fix", { ...GO, ".golangci.yml": "issues:\n  fix: true\n" }, { lint: "golangci-lint run --fix=false" }],
  ],
  Rust: [
    ["plain", RUST, { test: "cargo test", lint: "cargo clippy --all-targets" }],
    ["a workspace", { ...RUST, "Cargo.toml": '[workspace]\nmembers = ["a"]' }, { test: "cargo test --workspace" }],
    ["CI's spelling", { ...RUST, ...ci("cargo test --all-features") }, { test: "cargo test --all-features" }],
  ],
  JVM: [
    ["Maven with no wrapper", { "pom.xml": "<project/>", ".mvn/jvm.config": "" }, { test: "mvn test", lint: null }],
    ["Maven's wrapper", { "pom.xml": "spotless-maven-plugin <!-- maven-checkstyle-plugin -->", mvnw: "" }, { test: "./mvnw test", lint: "./mvnw spotless:check" }],
    ["Gradle", { "build.gradle.kts": "", gradlew: "" }, { test: "./gradlew test" }],
    ["Maven beside a Gradle build that CI ignores", { "pom.xml": "", "build.gradle": "", ...ci("mvn -B verify") }, { test: "mvn test" }],
    ["Kotlin Multiplatform", { "build.gradle.kts": "", gradlew: "", "src/commonMain/A.kt": "" }, { test: "./gradlew check" }],
  ],
  ".NET": [
    ["one solution", { "A.sln": '"A.Tests.csproj"' }, { test: "dotnet test" }],
    ["two solutions", { "A.sln": '"A.Tests.csproj"', "A.Samples.sln": "" }, { test: "dotnet test A.sln" }],
    ["no test project", { "A.csproj": "<Project/>" }, { build: "dotnet build", test: null }],
  ],
  Ruby: [
    ["RSpec", { Gemfile: 'gem "rspec"', "spec/a_spec.rb": "" }, { test: "bundle exec rspec" }],
    ["Rake", { Gemfile: "", Rakefile: "Rake::TestTask.new do |t|\nend\n" }, { test: "bundle exec rake test" }],
    ["specs in a task file", { Rakefile: "", "tasks/a.rake": 'task "spec" do\nend\n', "spec/all.rb": "" }, { test: "rake spec" }],
    ["a task that writes a specification", { Gemfile: "", Rakefile: "task :spec do\nend\n" }, { test: null }],
    ["Rails", { Gemfile: "", "bin/rails": "", "config/application.rb": "", "test/a_test.rb": "" }, { test: "bin/rails test" }],
  ],
  PHP: [
    ["a script", composer({ scripts: { test: "phpunit" } }), { test: "composer test" }],
    ["a script with a name of its own", composer({ scripts: { tester: "tester tests" } }), { test: "composer tester" }],
    ["PHPUnit", { ...composer(PHPUNIT), "phpunit.xml.dist": "" }, { test: "vendor/bin/phpunit" }],
    ["PHPUnit with no config", { ...composer(PHPUNIT), "tests/ATest.php": "" }, { test: "vendor/bin/phpunit tests", singleTest: "vendor/bin/phpunit <file>" }],
    ["PHPUnit with nothing to run", composer(PHPUNIT), { test: null }],
  ],
  Elixir: [["Credo", { "mix.exs": '{:credo, "~> 1.7"}' }, { test: "mix test", lint: "mix credo" }]],
  Swift: [
    ["tests", { "Package.swift": ".testTarget(" }, { test: "swift test", lint: null }],
    ["no tests", { "Package.swift": "" }, { build: "swift build", test: null }],
  ],
  Dart: [
    ["plain", { "pubspec.yaml": "name: a", "test/a_test.dart": "" }, { test: "dart test", lint: "dart analyze" }],
    ["Flutter", { "pubspec.yaml": "dependencies:\n  flutter:\n    sdk: flutter", "test/a_test.dart": "" }, { test: "flutter test" }],
    ["Melos", { "pubspec.yaml": "melos:\n  scripts:\n    test:\n      exec: dart test" }, { install: "melos bootstrap", test: "melos run test" }],
  ],
  CMake: [
    ["tests on", cmake("enable_testing()"), { test: ctest("-B build"), singleTest: "cmake --build build && ctest --test-dir build --output-on-failure -R <name>" }],
    ["tests behind an included option", { ...cmake("include(cmake/a.cmake)\ninclude(CTest)"), "cmake/a.cmake": 'option(A_BUILD_TESTS "" OFF)' }, { test: ctest("-B build -DA_BUILD_TESTS=ON") }],
    ["an option that only its help explains", cmake('option(A_DEV "Build tests, and more" OFF)\ninclude(CTest)'), { test: ctest("-B build -DA_DEV=ON") }],
    ["tests as their own project", { ...cmake(""), "test/CMakeLists.txt": "project(t)\nenable_testing()" }, { test: ctest("-S test -B build") }],
    ["no tests", cmake("# enable_testing()"), { test: null }],
  ],
  "task runners": [
    ["Make", { ...GO, Makefile: "test:\n\tgo test -race ./...\n" }, { test: "make test" }],
    ["Make targets in a variable", { Makefile: "JOBS = \\\n\tlint \\\n\ttest\n$(JOBS):\n\t./run $@\n" }, { test: "make test", lint: "make lint" }],
    ["a Make target that is only a folder", { Makefile: "test:\n\t./run\n", "test/a": "" }, { test: null }],
    ["Make outside Poetry's environment", { ...python("[tool.poetry]"), Makefile: "test:\n\tpy.test\n" }, { test: "poetry run make test" }],
    ["just", { justfile: "test *args:\n  ./run {{args}}\nlint file:\n  ./lint {{file}}\n" }, { test: "just test", lint: null }],
    ["Task", { "Taskfile.yml": "tasks:\n  test:\n    cmds: [go test]" }, { test: "task test" }],
    ["mise", { "mise.toml": '[tasks]\ntest = "bats ."\nlint.depends = ["lint:*"]\n"lint:a" = "ruff check --fix"' }, { test: "mise run test", lint: null }],
    ["a script folder", { "script/test": "#!/bin/sh\nbats .\n", "scripts/lint.sh": "shellcheck a" }, { test: "./script/test", lint: "bash scripts/lint.sh" }],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", async (_, files, expected) => {
    expect(await mainCommands(files)).toMatchObject(expected);
  });
});

test("the Java release that Maven compiles for is a minimum, and a version file is a pin", async () => {
  const pom = { "pom.xml": "<maven.compiler.release>8</maven.compiler.release>" };
  expect((await detectFiles(pom)).stack[0].version).toBe(">=8");
  expect((await detectFiles({ ...pom, ".java-version": "21" })).stack[0].version).toBe("21");
});

test("finds the output folders in a stock .NET .gitignore", async () => {
  const { generated } = await detectFiles({ "A.csproj": "<Project/>", ".gitignore": "[Bb]in/\n[Oo]bj/\n" });
  expect(generated).toEqual(["bin/", "obj/"]);
});
