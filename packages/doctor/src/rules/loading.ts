import type { FrontMatterFault } from "@squad/core";
import { MAX_FILE_BYTES } from "../disk/read-text";
import type { Rule } from "../finding";
import { lineOf, type Profile } from "../profile";

const READ_ERRORS: Record<string, string> = {
  ENOENT: "it is a link to a file that does not exist",
  ELOOP: "it is a symbolic link that leads back to itself",
  EACCES: "permission is denied",
  EFTYPE: "it is not a regular file",
};

export function describeReadError(code: string): string {
  return READ_ERRORS[code] ?? `reading it fails with ${code}`;
}

const YAML_FIXES: Record<Exclude<FrontMatterFault, "missing">, string> = {
  syntax:
    "Give each key once, on its own line. Line up its neighbours with spaces, and close every quote and bracket.",
  unclosed: "End the front matter with a line of only ---.",
  "not-a-mapping": "Write one key and value on each line, with a space after the colon.",
  "too-large": "Write the values out, without & and *, and move long text to the body.",
};

/** What makes every host drop a profile. */
export const loadRules: Rule<Profile>[] = [
  {
    name: "unreadable-file",
    severity: "error",
    check: ({ file }) =>
      file.error !== undefined && {
        message: `The profile cannot be read: ${describeReadError(file.error)}.`,
        fix: "Put a readable file in its place, or delete it.",
      },
  },
  {
    name: "file-too-large",
    severity: "error",
    check: ({ file }) =>
      file.bytes > MAX_FILE_BYTES && {
        message: `The file has ${file.bytes} bytes, and a profile over 1 MiB is not loaded.`,
        fix: "Move the bulk to files that the agent reads when it needs them.",
      },
  },
  {
    name: "missing-front-matter",
    severity: "error",
    check({ file, frontMatter }) {
      if (!frontMatter || frontMatter.ok || frontMatter.fault !== "missing") return;
      if (/^(name|description): /.test(file.text)) {
        return {
          message: "The front matter has no opening line, so the agent is not loaded.",
          fix: "Add a line of only --- at the top, and another below the last key.",
        };
      }
      const start = file.text.slice(0, 2000).search(/^---\s*\n(#.*\n)*[\w-]+:/m);
      if (start > 0) {
        return {
          message: "The front matter is not at the very top of the file, so the agent is not loaded.",
          fix: "Delete everything above the first ---, blank lines and code fences too.",
        };
      }
      return {
        message: "The file has no front matter, so the agent is not loaded.",
        fix: file.text.includes("\0")
          ? "Save the file as UTF-8."
          : "Start it with a name and a description between two --- lines. If it is no agent, move it out.",
      };
    },
  },
  {
    name: "invalid-front-matter",
    severity: "error",
    check({ file, frontMatter }) {
      if (!frontMatter || frontMatter.ok || frontMatter.fault === "missing") return;
      const { fault, line, message } = frontMatter;
      const hasBareColon = /^[\w-]+: +[^\s"'[{].*:(\s|$)/.test(file.text.split("\n", line).at(-1) ?? "");
      if (fault === "syntax" && hasBareColon) {
        return {
          line,
          message:
            'The agent is not loaded, because a value without quotes holds ": ", which is not valid YAML.',
          fix: "Put the value in quotes, or write it as an indented block under the key and >-.",
        };
      }
      return {
        line,
        message: `The ${fault === "too-large" ? "profile is refused" : "agent is not loaded"}, because ${message.slice(0, 200)}.`,
        fix: YAML_FIXES[fault],
      };
    },
  },
];

export function missingDescription(isMissing: (description: unknown) => boolean): Rule<Profile> {
  return {
    name: "missing-description",
    severity: "error",
    check: (profile) =>
      isMissing(profile.data.description) && {
        line: lineOf(profile, "description"),
        message: "The profile has no description, so the agent is not loaded.",
        fix: 'Add description: "What the agent does, and when to use it".',
      },
  };
}
