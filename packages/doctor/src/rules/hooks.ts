import { join } from "node:path";
import { CONFIG_FILE, readHookFile } from "@squad/core";
import { hookSettings, unhookedEvents } from "@squad/gate";
import { switchedOn } from "../disk/read-settings";
import type { Fault, Rule } from "../finding";
import type { Survey } from "../survey";

const NOT_ENFORCED = "so the review loop is not enforced";

function isGate({ gates }: Survey, path: string): boolean {
  return gates.some(({ hookFile }) => hookFile === path);
}

export const hookRules: Rule<Survey>[] = [
  {
    name: "node-missing",
    severity: "error",
    check: ({ gates, hasNode }) =>
      !hasNode &&
      gates.map(({ hookFile }) => ({
        file: hookFile,
        message: `The gate needs node, which is not on PATH, ${NOT_ENFORCED}.`,
        fix: "Put Node 20 or later on the PATH with which the host is started.",
      })),
  },
  {
    name: "gate-missing",
    severity: "error",
    check: ({ gates, hookFiles, loader }) =>
      gates.flatMap(({ install, missingFile, hookFile }): Fault | [] => {
        const fix = `Run: ${install.syncCommand}`;
        if (missingFile)
          return { file: missingFile, message: `This file of the gate is missing, ${NOT_ENFORCED}.`, fix };
        const settings = hookFiles.find(({ path }) => path === hookFile);
        const events = Object.keys(hookSettings(loader.host.id).hooks);
        const absent = unhookedEvents(loader.host.id, settings?.value);
        if (absent.length === 0 || settings?.brokenAt) return [];
        return {
          file: hookFile,
          message: `No hook starts the gate${absent.length < events.length ? ` at ${absent.join(", ")}` : ""}, ${NOT_ENFORCED}.`,
          fix,
        };
      }),
  },
  {
    name: "invalid-hook-file",
    severity: "error",
    check: (survey) =>
      survey.hookFiles
        .filter(({ text }) => text.trim() && readHookFile(survey.loader.host, text) === undefined)
        .map(({ path, brokenAt }) => ({
          file: path,
          line: brokenAt,
          severity: isGate(survey, path) ? "error" : "warning",
          message: "The host cannot read this file as JSON, so none of its hooks run.",
          fix: brokenAt
            ? "Correct the JSON on that line."
            : "Remove its comments, trailing commas and byte order mark.",
        })),
  },
  {
    name: "hooks-disabled",
    severity: "error",
    check(survey) {
      const { hooksOff, gates, hookFiles, repositoryHooks } = survey;
      // In a file that holds only hooks, the switch covers that file and nothing overrides it.
      const ownFiles = survey.loader.host.hooks.shared
        ? []
        : hookFiles.filter(({ path }) => isGate(survey, path));
      const where = switchedOn(ownFiles, "disableAllHooks") ?? hooksOff;
      if (!where || (gates.length === 0 && !repositoryHooks)) return;
      return {
        ...where,
        ...(gates.length === 0 && { severity: "warning" as const }),
        message: `"disableAllHooks" switches hooks off${gates.length > 0 ? `, ${NOT_ENFORCED}` : ""}.`,
        fix: "Remove the setting, or make it false.",
      };
    },
  },
  {
    name: "gate-off",
    severity: "warning",
    check: ({ installs, place }) =>
      installs.flatMap(({ dir, team }) => {
        const file = join(dir, CONFIG_FILE);
        if (team?.gate === false)
          return {
            file,
            message: `"gate" is false, ${NOT_ENFORCED}.`,
            fix: "Remove it to enforce the loop.",
          };
        if (place.env.SQUAD_GATE !== "off") return [];
        return {
          file,
          message: `SQUAD_GATE is off in this shell, ${NOT_ENFORCED}.`,
          fix: "Unset SQUAD_GATE.",
        };
      }),
  },
];
