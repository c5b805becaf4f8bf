import { join } from "node:path";
import { REPORTS_DIR } from "@squad/core";
import type { Rule } from "../finding";
import { pathWithin } from "../place";
import type { Survey } from "../survey";

export const setUpRules: Rule<Survey>[] = [
  {
    name: "broken-install",
    severity: "error",
    check: ({ installs }) => installs.flatMap(({ problems }) => problems),
  },
  {
    name: "out-of-sync",
    severity: "warning",
    check: ({ installs }) =>
      installs.flatMap(({ drift, syncCommand }) =>
        drift.map((change) => ({ ...change, fix: `Run ${syncCommand}` })),
      ),
  },
  {
    name: "reports-tracked",
    severity: "warning",
    check: ({ trackedReports }) => {
      const reports = trackedReports.filter((path) => !path.endsWith(".gitignore"));
      return (
        reports.length > 0 && {
          file: reports[0],
          message: `Git tracks ${reports.length} of the review reports, which quote prompts and are meant to stay on this machine.`,
          fix: `In the repository's root, run git rm -r --cached ${REPORTS_DIR}`,
        }
      );
    },
  },
  {
    name: "ignored-by-git",
    severity: "warning",
    check({ ignoredFiles, profiles, gates, installs }) {
      const needed = new Set([...profiles.map(({ path }) => path), ...gates.map(({ hookFile }) => hookFile)]);
      const [file, ...others] = ignoredFiles.filter(
        (path) =>
          needed.has(path) || installs.some(({ dir }) => pathWithin(dir, path) && /\.(json|cjs)$/.test(path)),
      );
      return (
        file !== undefined && {
          file,
          message: `Git ignores this file${others.length > 0 ? ` and ${others.length} more like it` : ""}, so teammates and fresh clones go without.`,
          fix: "Change the pattern that git check-ignore -v names for it, then commit the file.",
        }
      );
    },
  },
  {
    name: "missing-agents-md",
    severity: "warning",
    check: ({ agentsMd, loaded, place }) =>
      agentsMd === undefined &&
      loaded.some(({ profile }) => profile.source.origin === "repository") && {
        file: join(place.root, "AGENTS.md"),
        message: "There is no AGENTS.md to tell the agents how this project is built and tested.",
        fix: "Write one. Squad's agents-md command drafts it from the repository.",
      },
  },
];
