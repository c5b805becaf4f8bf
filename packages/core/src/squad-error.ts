export interface Problem {
  file: string;
  line?: number;
  message: string;
}

interface Details {
  /** What the user can do about it. */
  hint?: string;
  problems?: Problem[];
  /** 1 when something needs the user's decision, 2 for bad usage or input. */
  exitCode?: 1 | 2;
}

/** Every failure that is the user's to fix. Anything else that is thrown is a bug. */
export class SquadError extends Error {
  override readonly name = "SquadError";
  readonly code: string;
  readonly hint: string | undefined;
  readonly problems: Problem[];
  readonly exitCode: 1 | 2;

  constructor(code: string, message: string, { hint, problems = [], exitCode = 2 }: Details = {}) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.problems = problems;
    this.exitCode = exitCode;
  }
}

/** Goes by name, because the gate's bundle carries its own copy of the class. */
export function isSquadError(error: unknown): error is SquadError {
  return error instanceof Error && error.name === "SquadError";
}

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}${line ? `:${line}` : ""}: ${message}`;
}
