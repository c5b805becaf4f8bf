import { join } from "node:path";
import type { Listing } from "../disk/list-markdown";
import type { Rule } from "../finding";
import type { Source } from "../hosts/loader";
import { describeReadError } from "./loading";

export interface Folder extends Listing {
  source: Source;
  /** The Markdown files that are no profiles, by path below the folder. */
  documents: string[];
}

export const folderRules: Rule<Folder>[] = [
  {
    name: "unreadable-file",
    severity: "error",
    check: ({ source, unreadable }) =>
      source.origin !== "published" &&
      unreadable.map(({ path, error }) => ({
        file: path,
        message: `No agent is loaded from this folder: ${describeReadError(error)}.`,
        fix: "Make it readable, or delete it.",
      })),
  },
  {
    name: "symlink-loop",
    severity: "warning",
    check: ({ loops }) =>
      loops.map((file) => ({
        file,
        message: "This symbolic link is a loop: it leads back to itself, or to a folder that holds it.",
        fix: "Delete the link, or point it at a folder of profiles.",
      })),
  },
  {
    name: "not-a-profile",
    severity: "warning",
    check({ source, documents }) {
      const [first, ...others] = documents.filter(
        (name) => name.includes("/") && !/\/readme\.md$/i.test(name),
      );
      if (!first) return;
      const also = others.length > 0 ? `, like ${others.length} more in these subfolders,` : "";
      return {
        file: join(source.path, first),
        message: `This file${also} has no agent's front matter. The host tries it as a profile and drops it.`,
        fix: "If it is an agent, give it a name and a description. Otherwise move it out of the agents folder.",
      };
    },
  },
];
