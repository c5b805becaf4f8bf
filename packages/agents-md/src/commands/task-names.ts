import type { Kind } from "../detection";

/**
 * How surely a name means its kind: `test` is exact, `test:run` is its twin that does not watch,
 * `test:unit` is close, and `test:browser` is loose. An unnamed task is known only by what it runs.
 */
export type Fit = "exact" | "twin" | "close" | "loose" | "unnamed";

// Names are matched in lower case, with `:` for every separator. Within a fit, an earlier pattern wins.
// There is no `install`: by that name a task installs the product, not its dependencies.
const NAMES: [Kind, Fit, RegExp][] = [
  ["test", "exact", /^test$/],
  ["test", "exact", /^(tests|run:?tests?)$/],
  ["test", "twin", /^test:(run|once)$/],
  ["test", "close", /^(tests?:units?|unit(:?tests?)?|phpunit|pytest|jest|vitest|mocha)$/],
  ["test", "close", /^(tests?:(all|ci)|ci:tests?)$/],
  ["lint", "exact", /^lint$/],
  [
    "lint",
    "close",
    /^(lint:(check|ci|all)|(check|ci|test):(es)?lint|linters?|linting|clippy|eslint|golangci:lint)$/,
  ],
  ["lint", "close", /^((code)?style|phpcs|cs|cs:check|check:cs|flake8|ruff|rubocop|vet)$/],
  ["lint", "close", /^(phpstan|psalm|stan|analy[sz]e)$/],
  ["format", "exact", /^(format|fmt)$/],
  [
    "format",
    "close",
    /^((format|fmt|prettier|cs|style):(write|fix)|fix:(format|prettier|cs|style)|prettier|reformat)$/,
  ],
  ["typecheck", "exact", /^(type:?checks?|check:?types?|types?:check)$/],
  [
    "typecheck",
    "close",
    /^((test|lint):(types?|tsc|typecheck)|type:tests?|typing|tsc|mypy|pyright|phpstan|psalm)$/,
  ],
  ["build", "exact", /^build$/],
  ["build", "close", /^(build:all|compile)$/],
  ["install", "close", /^(bootstrap|setup|deps|install:(deps|dev))$/],
  ["test", "loose", /^tests?:(?!.*(e2e|watch|update|debug|lint|type|bench|perf|fuzz))/],
  ["lint", "loose", /^lint:(js|ts|code|src|eslint|py|python|go|php|rust)$/],
];

export interface Meaning {
  kind: Kind;
  fit: Fit;
  order: number;
}

export function meaningsOf(name: string): Meaning[] {
  const plain = name.toLowerCase().replace(/[-_.]/g, ":");
  return NAMES.flatMap(([kind, fit, pattern], order) => (pattern.test(plain) ? { kind, fit, order } : []));
}

/** Names that say a task is not the everyday run, whatever it runs. */
export function isSpecial(name: string): boolean {
  return /^(pre|post|_)|e2e|integration|acceptance|watch|update|snapshot|debug|bench|perf|fuzz|docs?\b|example|staged/i.test(
    name,
  );
}

/** Names such as `check`, which mean tests in one project and lint in the next. */
export function isVague(name: string): boolean {
  return /^(checks?|verify|validate|ci|qa|static|(check|test):code)$/i.test(name);
}
