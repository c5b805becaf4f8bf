import { join } from "node:path";
import type { Listing } from "../disk/list-markdown";
import { isCustomary } from "../documents";
import { quoteAll, type Rule } from "../finding";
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
      const [first, ...others] = documents.filter((name) => !isCustomary(name));
      if (!first) return;
      const also = others.length > 0 ? ` The same goes for ${quoteAll(others)}.` : "";
      return {
        file: join(source.path, first),
        message: `This file has no agent's front matter, so it is not loaded as an agent.${also}`,
        fix: "If it is meant as one, give it a name and a description. Otherwise move it out of the agents folder.",
      };
    },
  },
];
