import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CONFIG_FILE, isSquadError } from "@squad/core";
import { diagnose, formatAnnotations, formatReport, type Install } from "@squad/doctor";
import { commandFor, installedSites, parseHosts } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import type { Context } from "../cli/context";
import { usageError } from "../cli/parse-input";
import type { Site } from "../disk/site";
import { findDrift } from "../plan/find-drift";

export default defineCommand({
  flags: {
    json: { description: "Print the agents and the findings as JSON" },
    host: { value: "hosts", multiple: true, description: "Check these hosts: copilot, claude, or both" },
    "add-dir": {
      value: "dir",
      multiple: true,
      description: "A folder that you give the host with --add-dir",
    },
    "plugin-dir": {
      value: "dir",
      multiple: true,
      description: "A plugin that you give it with --plugin-dir",
    },
    "org-dir": {
      value: "dir",
      multiple: true,
      description: "A checkout of your organisation's .github repository",
    },
  },
  async run({ flags }, context) {
    const { cwd, env } = context;
    const folders = (flag: "add-dir" | "plugin-dir" | "org-dir"): string[] | undefined => {
      const missing = flags[flag]?.find(
        (dir) => !statSync(resolve(cwd, dir), { throwIfNoEntry: false })?.isDirectory(),
      );
      if (missing !== undefined) throw usageError(`--${flag} names ${missing}, which is not a folder.`);
      return flags[flag];
    };
    const sites = [...installedSites({}, context), ...installedSites({ user: true }, context)];
    const report = diagnose({
      cwd,
      env,
      hosts: parseHosts(flags.host),
      addDirs: folders("add-dir"),
      pluginDirs: folders("plugin-dir"),
      orgDirs: folders("org-dir"),
      agentsMdCommand: context.squad("agents-md"),
      installs: await Promise.all(sites.map((site) => readInstall(site, context))),
    });

    if (flags.json) context.outJson(report);
    else context.out(formatReport(report, context.now()));
    // Actions reads its commands from both streams, so stdout can stay one JSON document.
    if (env.GITHUB_ACTIONS === "true" && report.findings.length > 0) {
      (flags.json ? context.err : context.out)(formatAnnotations(report.findings));
    }
    return report.findings.some(({ severity }) => severity === "error") ? 1 : 0;
  },
});

/** What stops `sync` becomes a finding, so that the rest of the report is still given. */
async function readInstall(site: Site, context: Context): Promise<Install> {
  const syncCommand = commandFor(site, context, "sync");
  const dir = join(site.root, site.own("."));
  const install: Install = {
    scope: site.userHost ? "user" : "repository",
    dir,
    syncCommand,
    problems: [],
    drift: [],
  };
  try {
    return { ...install, ...(await findDrift(site, context)) };
  } catch (error) {
    if (!isSquadError(error) && !(error as NodeJS.ErrnoException).syscall) throw error;
    const { message } = error as Error;
    const { problems = [], hint = `Correct it, then run: ${syncCommand}` } = isSquadError(error) ? error : {};
    const located = problems.length > 0 ? problems : [{ file: join(dir, CONFIG_FILE), message }];
    return {
      ...install,
      problems: located.map((problem) => ({
        ...problem,
        file: resolve(context.cwd, problem.file),
        fix: hint,
      })),
    };
  }
}
