import { MAX_LISTED, quote, type Rule } from "../finding";
import { lineOf, type Profile, toolsOf } from "../profile";
import { texts } from "../values";
import { misfits } from "./shapes";

/** Close to a host's key, but meant: prompt files and other tools' profiles set these to a word. */
const BORROWED_KEYS = ["mode", "modes", "agent"];

/** Faults of a profile that the host loads all the same, at least on the user's own machine. */
export const profileRules: Rule<Profile>[] = [
  {
    name: "body-too-long",
    severity: "error",
    check({ loader, surfaces, header, body }) {
      const limit = loader.host.maxBodyLength;
      if (!limit || body.length <= limit || !surfaces.includes("cloud-agent")) return;
      const length = body.trim().replace(/[\udc00-\udfff]/g, "").length;
      return (
        length > limit && {
          line: header.split("\n").length + 2,
          surfaces: ["cloud-agent"],
          message: `The body has ${length} characters, and the cloud agent refuses more than ${limit}.`,
          fix: "Move reference material to a skill, or to files that the agent reads when it needs them.",
        }
      );
    },
  },
  {
    name: "misspelt-key",
    severity: "warning",
    check(profile) {
      const { data, loader } = profile;
      const meantBy = (key: string): string | undefined => {
        if (BORROWED_KEYS.includes(key) && !Array.isArray(data[key])) return undefined;
        // Skills call their list of tools this, and it is often carried over.
        const meant = /^allowed[-_]?tools$/i.test(key) ? "tools" : loader.spellKey(key);
        return meant && !(meant in data) ? meant : undefined;
      };
      return Object.keys(data)
        .filter(meantBy)
        .slice(0, MAX_LISTED)
        .map((key) => {
          const meant = meantBy(key) as string;
          // Renamed with a value of the wrong type, the key could cost the whole agent.
          const [misfit] = misfits({ [meant]: data[key] }, loader.shapes);
          return {
            line: lineOf(profile, key),
            message: `The key ${quote(key)} is ignored. It looks like "${meant}".`,
            fix: `Rename it to "${meant}"${misfit ? `, and make it ${misfit[1]}` : ""}.`,
          };
        });
    },
  },
  {
    name: "misspelt-tool",
    severity: "warning",
    check(profile) {
      const { spell } = profile.loader.tools;
      const tools = new Set(toolsOf(profile));
      return [...tools]
        .filter((tool) => spell(tool) && !tools.has(spell(tool) as string))
        .slice(0, MAX_LISTED)
        .map((tool) => ({
          line: lineOf(profile, "tools", tool),
          message: `No built-in tool is named ${quote(tool)}, so the agent silently goes without it.`,
          fix: `Write "${spell(tool)}", unless an extension or an MCP server supplies this name.`,
        }));
    },
  },
  {
    name: "unusable-model",
    severity: "warning",
    check(profile) {
      const { data, loader } = profile;
      for (const model of texts(data.model)) {
        const fault = modelNameFault(model) ?? loader.modelFault(model);
        if (fault) return { ...fault, line: lineOf(profile, "model") };
      }
    },
  },
];

function modelNameFault(model: string): { message: string; fix: string } | undefined {
  if (/[|,]|\sor\s/.test(model.replace(/\([^()]*\)/g, ""))) {
    return {
      message: `The model ${quote(model)} joins several names in one string, which is looked up as a single name.`,
      fix: "Name one model. Copilot also takes a YAML list.",
    };
  }
  if (/^\s*$|^<.*>$|\{\{|^\$/.test(model)) {
    return {
      message: `The model ${quote(model)} is a placeholder, not a name.`,
      fix: "Name a model, or remove the key to use the chat's model.",
    };
  }
}
