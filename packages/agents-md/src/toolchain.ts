import type { Kind, Stack } from "./detection";
import type { Folder } from "./read/folder";

/** A falsy value means that the repository shows no such command. */
export type Offers = Partial<Record<Kind, string | false | undefined>>;

/** Something that the project defines and names: a package script, a Make target, a nox session. */
export interface Task {
  name: string;
  run: string;
  /** Shell lines. A task that it depends on is written as a call to that task. */
  body: string;
  /** Relative to the folder, if it is not the manifest. */
  source?: string;
  /** Other tasks call it, but a person cannot run it as it stands. */
  internal?: boolean;
  /** It runs its members' tasks of this name, and is made up here and not defined by the project. */
  spansMembers?: boolean;
  /** It sets up an environment of its own. */
  isolated?: boolean;
  /** What to type before an option to pass it to the task, if options can be passed. */
  beforeOptions?: string;
}

/** What one ecosystem or task runner says about one folder. */
export interface Findings {
  stack?: Partial<Stack>;
  tasks?: Task[];
  /** The ecosystem's usual commands. They outrank a task with a secondary name, such as `test:unit`. */
  standard?: Offers;
  /** Offered only when no task fits. */
  fallback?: Offers;
  /** A CI line that matches is offered word for word, in place of the standard command. */
  ciSpelling?: Partial<Record<Kind, RegExp>>;
  /** Commands that this project has configured to rewrite files. */
  rewriters?: RegExp;
  /** Lines that match `tools` work only inside the project's environment, which `prefix` enters. */
  environment?: { prefix: string; tools: RegExp };
  /** Folders that its tools write. */
  outputs?: string[];
  /** It builds a native module for another language in this folder, and that one's commands come first. */
  isExtension?: boolean;
  /** The name by which a workspace's filters know it. */
  packageName?: string;
  /** Such files tend to outlive their use, so they outrank the ecosystem's commands only when CI runs them. */
  oftenStale?: boolean;
  /** Globs for the workspace's members. A leading `!` excludes. */
  members?: string[];
  /** The commands name the folder themselves, so they are typed at the root with no `cd`. */
  fromRoot?: boolean;
}

export interface Workspace {
  folder: Folder;
  findings: Findings;
}

export interface Reading {
  folder: Folder;
  /** The name of the file that selected this toolchain. */
  manifest: string;
  /** The commands that CI runs in this folder. */
  ci: string[];
  /** Set when the folder is a member of a workspace of the same toolchain. */
  workspace?: Workspace;
}

/** An ecosystem, or a task runner, which has no languages of its own. */
export interface Toolchain {
  name: string;
  /** File names, best first. A leading `*` matches any start. */
  manifests: string[];
  languages?: string[];
  /** Its build reaches the projects below it, so those are parts only if it lists them as members. */
  ownsSubfolders?: boolean;
  /** Gives nothing when the manifest turns out not to be this toolchain's. */
  read(reading: Reading): Findings | undefined | Promise<Findings | undefined>;
}
