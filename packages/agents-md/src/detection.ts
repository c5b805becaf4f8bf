export const KINDS = ["install", "build", "test", "singleTest", "lint", "format", "typecheck"] as const;

export type Kind = (typeof KINDS)[number];

export const KIND_LABELS: Record<Kind, string> = {
  install: "Install",
  build: "Build",
  test: "Test",
  singleTest: "One test",
  lint: "Lint",
  format: "Format",
  typecheck: "Type check",
};

export interface Command {
  /** As typed at the repository's root. */
  run: string;
  /** The file that shows it, relative to the root. */
  source: string;
  /** The ecosystem or task runner that it belongs to, such as `Python` or `Make`. */
  toolchain: string;
  /** Set when the command covers one part only. */
  part?: string;
}

/** The main command of each kind comes first. */
export type Commands = Record<Kind, Command[]>;

export interface Stack {
  name: string;
  version?: string;
  packageManager?: string;
  packageManagerVersion?: string;
  lockfile?: string;
  frameworks: string[];
}

export interface Part {
  path: string;
  stack: Stack[];
  commands: Commands;
}

export interface Detection {
  /** The version of this shape. */
  version: 1;
  commands: Commands;
  stack: Stack[];
  /** The most used comes first. */
  languages: string[];
  parts: Part[];
  /** Patterns for the files that tools write. */
  generated: string[];
  notFound: Kind[];
  /** Each names a file that was skipped, and why. */
  warnings: string[];
}

export function commandsBy(pick: (kind: Kind) => Command[]): Commands {
  return Object.fromEntries(KINDS.map((kind) => [kind, pick(kind)])) as Commands;
}
