export interface Change {
  path: string;
  /** Absent for a file that does not exist. */
  before?: Buffer;
  /** Absent to delete the file. */
  after?: Buffer | string;
  /** `generated` files get no diff, and `internal` ones no mention. */
  kind: "text" | "merged" | "generated" | "internal";
  /** Whether `before` holds something of the user's that `after` does not. */
  backup?: boolean;
}

export type Obstacle =
  /** A file that Squad has no record of writing. */
  | { reason: "foreign" }
  /** Another file that a host would take for the agent at `target`. */
  | { reason: "rival"; target: string }
  /** An edited file that the team no longer has. */
  | { reason: "dropped" }
  | { reason: "not-utf8" }
  /** A settings file of the user's that its host passes over, with Squad's hooks in it. */
  | { reason: "unreadable"; host: string }
  | { reason: "conflict"; attempt: string };

/** A file that stays as it is until the user decides. */
export type Blocked = Obstacle & { path: string };

/** All that a command will do. A dry run, a check and the report are views of it. */
export interface Plan {
  /** In the order in which they are safe to make. */
  changes: Change[];
  blocked: Blocked[];
  notes: string[];
}

/** `force` takes the new file, `keep` the user's, and `continue` the merge that the user finished. */
export type Choice = "force" | "keep" | "continue";
export type ChoiceFor = (path: string) => Choice | undefined;
