import { join } from "node:path";
import { REPORTS_DIR } from "@squad/core";
import { GATE_DIR, GATE_SCRIPT } from "@squad/gate";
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
      installs.flatMap(({ dir, drift, syncCommand }) => {
        // The gate is many files, and one thing to its user.
        const gate = join(dir, GATE_DIR);
        const others = drift.filter(({ file }) => !pathWithin(gate, file));
        const whole =
          others.length < drift.length
            ? [{ file: join(dir, GATE_SCRIPT), message: "The gate is out of date." }]
            : [];
        return [...others, ...whole].map((change) => ({ ...change, fix: `Run: ${syncCommand}` }));
      }),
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
          fix: `In the repository's root, run: git rm -r --cached ${REPORTS_DIR}`,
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
];
