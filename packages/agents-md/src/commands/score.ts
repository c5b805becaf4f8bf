/** Of the candidates for a kind, the one with the highest score is the main command. */
export const SCORE = {
  // A candidate starts with one of these.
  exact: 70,
  standard: 45.5,
  twin: 45.4,
  /** A task that needed an option to stop it watching. */
  amended: 45.2,
  close: 45,
  everyMember: 35,
  /** Even when CI runs it, a task with a close name is better. */
  fallback: 20.5,
  loose: 20,
  unnamed: 19,
  /** A line from CI that no task or ecosystem accounts for. */
  ciOnly: 10,
  /** Hooks may fix files, so a linter that only reads comes first even when CI runs the hooks. */
  hooks: -15,

  // These are added to it.
  inCi: 24,
  /** A task runner wraps the ecosystem's own scripts, so between equal names those come first. */
  wrapper: -10,
  /** Enough to put a wrapper's task below the standard command, unless CI runs the task. */
  drawback: -15,
  /** An ecosystem other than the one that most of the folder's code is written in. */
  secondary: -100,
} as const;
