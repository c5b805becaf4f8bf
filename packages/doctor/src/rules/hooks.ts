import { join } from "node:path";
import { CONFIG_FILE } from "@squad/core";
import { GATE_SCRIPT, hookSettings } from "@squad/gate";
import { type Settings, switchedOn } from "../disk/read-settings";
import type { Fault, Rule, Severity } from "../finding";
import { pathWithin } from "../place";
import type { Survey } from "../survey";
import { mapping } from "../values";

const NOT_ENFORCED = "so the review loop is not enforced";

function repositoryHooks({ hookFiles, place }: Survey): Settings | undefined {
  return hookFiles.find(
    ({ path, value }) => pathWithin(place.root, path) && Object.keys(mapping(value.hooks)).length > 0,
  );
}

/** A hook that does not run is an error only where it is the gate. */
function severityOf({ gates }: Survey, path: string): Severity {
  return gates.some(({ hookFile }) => hookFile === path) ? "error" : "warning";
}

function isStrictJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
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
      gates.flatMap(({ install, script, scriptExists, hookFile }): Fault | [] => {
        const fix = `Run ${install.syncCommand}`;
        if (!scriptExists)
          return { file: script, message: `The gate's script is missing, ${NOT_ENFORCED}.`, fix };
        const settings = hookFiles.find(({ path }) => path === hookFile);
        const hooks = mapping(settings?.value.hooks);
        const absent = Object.keys(hookSettings(loader.host.id).hooks).filter(
          (event) => !JSON.stringify(hooks[event] ?? []).includes(GATE_SCRIPT),
        );
        if (absent.length === 0 || settings?.brokenAt) return [];
        return {
          file: hookFile,
          message: `No hook starts the gate at ${absent.join(", ")}, ${NOT_ENFORCED}.`,
          fix,
        };
      }),
  },
  {
    name: "invalid-hook-file",
    severity: "error",
    check: (survey) =>
      survey.hookFiles
        .filter(
          ({ text }) =>
            text.trim() && !isStrictJson(survey.loader.hooksAllowBom ? text.replace(/^\uFEFF/, "") : text),
        )
        .map(({ path, brokenAt }) => ({
          file: path,
          line: brokenAt,
          severity: severityOf(survey, path),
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
      const { hooksOff, gates, hookFiles } = survey;
      const ownSwitch = switchedOn(
        hookFiles.filter(
          ({ path }) => survey.loader.host.id === "copilot" && severityOf(survey, path) === "error",
        ),
        "disableAllHooks",
      );
      const where = ownSwitch ?? hooksOff;
      if (!where || (gates.length === 0 && !repositoryHooks(survey))) return;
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
  {
    name: "untrusted-folder",
    severity: "warning",
    check(survey) {
      const { hooksSkipped, gates, place } = survey;
      // Nobody answers the question in CI, and its answer would not be that of any developer's machine.
      if (hooksSkipped !== "untrusted" || place.env.CI || place.env.GITHUB_ACTIONS) return;
      const hooks = repositoryHooks(survey);
      return (
        hooks && {
          file: gates.find(({ install }) => install.scope === "repository")?.hookFile ?? hooks.path,
          surfaces: ["copilot-cli"],
          message: "Copilot does not trust this folder yet, and until then skips its hooks without a word.",
          fix: "Start copilot here and let it remember the folder. With -p, pass --trust-folder.",
        }
      );
    },
  },
  {
    name: "hooks-in-parent",
    severity: "warning",
    check(survey) {
      const hooks = survey.hooksSkipped === "subfolder" && repositoryHooks(survey);
      return (
        hooks && {
          file: hooks.path,
          message:
            "Started in this subfolder, Claude Code loads the repository's agents but not these hooks.",
          fix: "Start it in the repository's root.",
        }
      );
    },
  },
];
