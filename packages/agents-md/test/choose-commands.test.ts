import { describe, expect, test } from "vitest";
import { ci, detectFiles, GO, mainCommands, npm, RUST } from "./project";

const WORKSPACE = { workspaces: ["packages/*"] };

// biome-ignore format: one case to a line
const CASES = {
  "never watches": [
    ["bare vitest gets --run", npm({ test: "vitest" }), { test: "npm test -- --run" }],
    ["a twin that runs once is better", npm({ test: "vitest", "test:run": "vitest run" }), { test: "npm run test:run" }],
    ["react-scripts", npm({ test: "react-scripts test" }), { test: "npm test -- --watchAll=false" }],
    ["an option", npm({ test: "jest --watch" }), { test: null }],
    ["through another script", npm({ test: "npm run a", a: "nodemon -x mocha" }), { test: null }],
    ["through a dependency", { ...RUST, justfile: "test: loop\nloop:\n  cargo watch -x test\n" }, { test: "cargo test" }],
  ],
  "never lints by rewriting": [
    ["an option", npm({ lint: "eslint . --fix" }), { lint: null }],
    ["an option passed on", npm({ lint: "npm run a -- --fix", a: "eslint ." }), { lint: "npm run a" }],
    ["a sibling", npm({ lint: "run-s lint:*", "lint:js": "eslint .", "lint:md": "prettier --write ." }), { lint: "npm run lint:js" }],
    ["a Make prerequisite", { ...GO, Makefile: "lint: fmt\n\tgo vet ./...\nfmt:\n\tgofmt -w .\n" }, { lint: "go vet ./...", format: "make fmt" }],
    ["a step that edits go.mod", { ...GO, Makefile: "lint:\n\tgo get -u a\n\ta\n" }, { lint: "go vet ./..." }],
    ["a shell script", { ...npm({ lint: "bash a.sh" }), "a.sh": "black .\n" }, { lint: null }],
    ["a workspace member", { ...npm({ lint: "turbo run lint" }, WORKSPACE), ...npm({ lint: "eslint --fix" }, {}, "packages/a") }, { lint: null }],
    ["and never formats by checking", npm({ format: "prettier --check ." }), { format: null }],
  ],
  "never offers what cannot run": [
    ["a missing script", npm({ test: "./scripts/gone.sh" }), { test: null }],
    ["a task that publishes", npm({ build: "tsc && npm publish" }), { build: null }],
    ["a task that needs Docker, while there is another way", { ...GO, Makefile: "test:\n\tdocker run a\n" }, { test: "go test ./..." }],
    ["a name that a shell would act on", npm({ "test:$(reboot)": "jest" }), { test: null }],
    ["a CI line that needs an earlier step", ci("dotnet test --no-build"), { test: null }],
    ["a coverage report", npm({ report: "nyc report" }), { test: null }],
    ["tasks that call each other", npm({ test: "npm run a", a: "npm test" }), { test: null }],
  ],
  "follows CI": [
    ["between two scripts", { ...npm({ "test:unit": "jest", "test:ci": "jest --ci" }), ...ci("npm run test:ci") }, { test: "npm run test:ci" }],
    ["past a wrapper", { ...GO, Makefile: "test:\n\tgo test ./...\n", ...ci("go test -v ./...") }, { test: "go test ./..." }],
    ["through an expression", { ...RUST, justfile: "test:\n  cargo test\n", ...ci("cargo test", "just v=$" + "{{ a || b }} test") }, { test: "just test" }],
    ["to a toolchain that it does not know", ci("zig build test"), { test: "zig build test" }],
  ],
  "looks below the root": [
    ["a sole project", npm({ test: "jest" }, {}, "my app"), { test: "cd 'my app' && npm test" }],
    ["a workspace with no root script", { ...npm({}, WORKSPACE), ...npm({ test: "jest" }, {}, "packages/a") }, { test: "npm run test --workspaces --if-present" }],
    ["a part, over CI's line for it", { "src/A.sln": '"A.Tests.csproj"', "src/A.cs": "", ...ci("dotnet test src/One.csproj") }, { test: "dotnet test src/A.sln" }],
    ["but not at examples", npm({ test: "jest" }, {}, "examples/a"), { test: null }],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", async (_, files, expected) => {
    expect(await mainCommands(files)).toMatchObject(expected);
  });
});

test("a second language in the same folder gets its own command, after the main one", async () => {
  const { commands } = await detectFiles({ ...GO, "b.go": "", ...npm({ test: "jest" }) });
  expect(commands.test).toEqual([
    { run: "go test ./...", source: "go.mod", toolchain: "Go" },
    { run: "npm test", source: "package.json", toolchain: "Node.js" },
  ]);
});

test("a second language's command is listed once when CI makes it the main one", async () => {
  const files = { ...npm({}), "b.js": "", ...RUST, ...ci("cargo clippy") };
  expect((await detectFiles(files)).commands.lint.map(({ run }) => run)).toEqual(["cargo clippy"]);
});
