// Each test here takes one simple command, with its launcher removed.

const program = (names: string): RegExp => new RegExp(`^(\\S*/)?(${names})(@\\S+)?( |$)`);

const TEST_RUNNER = program(
  "vitest|jest|mocha|ava|tap|uvu|jasmine|borp|karma|(c8|nyc)(?! (report|merge|check-coverage))|(node|tsx)( \\S+)* --test|(react-scripts|ng|vp|bun|deno|go|cargo|mix|swift|dart|flutter|dotnet|rails|rake|zig build|meson|sbt|cabal|stack|lein|bazel) test|cargo nextest|gotestsum|py\\.?test|unittest|rspec|phpunit|pest|tester|ctest|bats|busted|prove",
);
const LINTER = program(
  "eslint|oxlint|xo|standard|tslint|biome (check|ci|lint)|(next|ng|deno) lint|ruff(?! format)|flake8|pylint|golangci-lint|staticcheck|go vet|cargo( \\+\\S+)? clippy|rubocop|standardrb|phpcs|phpstan|psalm|mix credo|swiftlint|(dart|flutter) analyze|clang-tidy|shellcheck|luacheck|pre-commit run|prek run",
);
const HOOK_RUNNER = program("pre-commit|prek");
const WATCHER = program(
  "nodemon|watchexec|watch|entr|ptw|pytest-watch(er)?|guard|bacon|chokidar|onchange|reflex|air|(cargo|turbo|dotnet)[ -]watch|mix test\\.watch|vitest (watch|dev)|cypress open|(vitest|mocha|tsc|ava|rollup)( \\S+)* -w|(vitest|playwright)( \\S+)* --ui",
);
const WATCH_OPTION = / --(watch(All)?|auto-watch|no-single-run|looponfail|continuous)(=true)?( (?!false)|$)/;
const FIX_OPTION = / --(fix|write|apply|apply-unsafe|auto-?correct(-all)?|in-place)(=true)?( |$)/;
const FIX_LETTER = program(
  "(gofmt|gofumpt|goimports|shfmt|prettier)( \\S+)* -[a-z]?w|rubocop( \\S+)* -[aA]|(clang-format|yapf|autopep8)( \\S+)* -i",
);
const FORMATTER = program(
  "black|isort|pyupgrade|ruff format|(cargo( \\+\\S+)?|go|deno|dprint|golangci-lint|hatch|taplo|terraform) fmt|rustfmt|(dart|mix|dotnet) format|oxfmt|swiftformat|php-cs-fixer fix|pint|phpcbf|rector|(gradlew|mvnw?)( \\S+)* (spotless:?[aA]pply|ktlintFormat)",
);
const EDITS_MANIFEST = program("go get");
const CHECK_OPTION =
  / (--(check|diff|dry-run|test|lint|verify-no-changes|list-different|set-exit-if-changed)|-c$)/;
const PUBLISHER = program(
  "(npm|pnpm|yarn|cargo|uv|poetry) publish|twine upload|(git|docker|gem|(dotnet )?nuget) push",
);

const PRIVILEGED = program("docker|docker-compose|podman|sudo");

/** Runners that watch on a terminal unless told not to, with the option that tells them. */
const WATCH_BY_DEFAULT = [
  { runner: /^vitest(?! (run|bench|list|typecheck)\b)( |$)/, option: "--run" },
  { runner: /^(react-scripts|craco|react-app-rewired) test\b/, option: "--watchAll=false" },
  { runner: /^ng test\b/, option: "--watch=false" },
];

export const runsTests = (command: string): boolean => TEST_RUNNER.test(command);

export const lints = (command: string): boolean => LINTER.test(command);

/** Hooks are a project's own gate, but some of them fix what they find. */
export const runsHooks = (command: string): boolean => HOOK_RUNNER.test(command);

export const watches = (command: string): boolean => WATCHER.test(command) || WATCH_OPTION.test(command);

export const publishes = (command: string): boolean =>
  PUBLISHER.test(command) && !command.includes("--dry-run");

/** Not every machine that an agent works on has a container engine, or lets it be root. */
export const needsPrivileges = (command: string): boolean => PRIVILEGED.test(command);

export const doesNothing = (command: string): boolean =>
  /^(echo|printf|exit|true|false|:)( |$)/.test(command);

export function rewrites(command: string): boolean {
  if (doesNothing(command)) return false;
  return (
    FIX_OPTION.test(command) ||
    FIX_LETTER.test(command) ||
    EDITS_MANIFEST.test(command) ||
    (FORMATTER.test(command) && !CHECK_OPTION.test(command))
  );
}

/** A formatter that reports or prints, and leaves the files alone. */
export function onlyChecks(command: string): boolean {
  return (
    !rewrites(command) && (CHECK_OPTION.test(command) || /\b(gofmt|gofumpt|prettier|biome) /.test(command))
  );
}

/** The option that makes this command run once, if it would watch without it. */
export function runOnceOption(command: string): string | undefined {
  if (/ (run|--run|--no-watch|--watch(All)?[= ]false)( |$)/.test(command)) return undefined;
  return WATCH_BY_DEFAULT.find(({ runner }) => runner.test(command))?.option;
}
