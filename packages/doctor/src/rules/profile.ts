import { quote, type Rule } from "../finding";
import { lineOf, type Profile, toolsOf } from "../profile";
import { isText, list, mapping, texts } from "../values";
import { misfits, oneOf, type Shape, TEXT, TEXT_LIST, typeFaults } from "./shapes";

/** More of one fault in one file would tell its author nothing new. */
export const MAX_PER_FILE = 10;

/** Close to a key of ours, but meant: profiles are shared with other tools, which read these. */
const OTHER_TOOLS_KEYS = ["mode", "modes"];

const HANDOFF = { label: TEXT, agent: TEXT };

/** Keys that the CLI passes over, and that VS Code or the cloud agent reads. */
const EDITOR_KEYS: Record<string, Shape> = {
  target: oneOf("vscode", "github-copilot"),
  agents: ["a list of agents' names", (value) => value === "*" || TEXT_LIST[1](value)],
  handoffs: [
    "a list in which each item has a label, an agent and a prompt",
    (value) =>
      Array.isArray(value) &&
      value.every((item) => misfits(mapping(item), HANDOFF, ["label", "agent"]).length === 0),
  ],
  "argument-hint": ["text, in quotes if it starts with a bracket", TEXT[1]],
};

const isCopilot = ({ loader }: Profile): boolean => loader.host.id === "copilot";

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
    name: "empty-description",
    severity: "warning",
    check: (profile) =>
      isText(profile.data.description) &&
      (isCopilot(profile) || profile.data.description !== "") &&
      !profile.data.description.trim() && {
        line: lineOf(profile, "description"),
        message: "The description is blank, so a model cannot tell when to call this agent.",
        fix: "Say what the agent does, and when to use it.",
      },
  },
  {
    name: "byte-order-mark",
    severity: "warning",
    check: (profile) =>
      isCopilot(profile) &&
      profile.file.text.startsWith("\uFEFF") && {
        surfaces: ["vscode"],
        message:
          "The file starts with a byte order mark, and VS Code's Local engine then ignores its front matter.",
        fix: 'Save it as "UTF-8", not "UTF-8 with BOM".',
      },
  },
  {
    name: "misspelt-key",
    severity: "warning",
    check(profile) {
      const { data, loader } = profile;
      return Object.keys(data)
        .filter((key) => !OTHER_TOOLS_KEYS.includes(key))
        .flatMap((key) => {
          // Skills call their list of tools this, and it is often carried over.
          const meant = /^allowed[-_]?tools$/i.test(key) ? "tools" : loader.spellKey(key);
          return meant && !(meant in data) ? [[key, meant] as const] : [];
        })
        .slice(0, MAX_PER_FILE)
        .map(([key, meant]) => ({
          line: lineOf(profile, key),
          message: `The key ${quote(key)} is ignored. It looks like "${meant}".`,
          fix: `Rename it to "${meant}".`,
        }));
    },
  },
  {
    name: "retired-key",
    severity: "warning",
    check: (profile) =>
      isCopilot(profile) &&
      "infer" in profile.data && {
        line: lineOf(profile, "infer"),
        message: 'The key "infer" is retired in favour of "disable-model-invocation" and "user-invocable".',
        fix:
          profile.data.infer === true
            ? "Remove it: true is the default."
            : "Write disable-model-invocation: true instead.",
      },
  },
  {
    name: "ignored-value",
    severity: "warning",
    check: (profile) =>
      isCopilot(profile) &&
      typeFaults(profile, EDITOR_KEYS, "VS Code cannot use it").map((fault) => ({
        ...fault,
        surfaces: ["vscode"],
      })),
  },
  {
    name: "misspelt-tool",
    severity: "warning",
    check(profile) {
      const { spellTool } = profile.loader;
      const tools = [...new Set(toolsOf(profile))];
      return tools
        .filter((tool) => spellTool(tool) && !tools.includes(spellTool(tool) as string))
        .slice(0, MAX_PER_FILE)
        .map((tool) => ({
          line: lineOf(profile, "tools", tool),
          message: `No built-in tool is named ${quote(tool)}, and an unknown name is dropped silently. It looks like "${spellTool(tool)}".`,
          fix: `Write "${spellTool(tool)}".`,
        }));
    },
  },
  {
    name: "github-tool-prefix",
    severity: "warning",
    check(profile) {
      if (!profile.surfaces.includes("cloud-agent")) return;
      const tools = new Set(toolsOf(profile));
      if (tools.has("github/*") || "github-mcp-server" in mapping(profile.data["mcp-servers"])) return;
      const portable = (tool: string): string => tool.replace(/^github-mcp-server\//, "github/");
      const tool = [...tools].find((name) => !tools.has(portable(name)));
      return tool === undefined
        ? undefined
        : {
            line: lineOf(profile, "tools", tool),
            surfaces: ["cloud-agent"],
            message: `Only the CLI knows GitHub's tools by the prefix in ${quote(tool)}. The cloud agent drops them.`,
            fix: `Write ${quote(portable(tool))}, which both take.`,
          };
    },
  },
  {
    name: "unusable-model",
    severity: "warning",
    check(profile) {
      const { data, loader } = profile;
      const line = (): number => lineOf(profile, "model");
      if (!isCopilot(profile) && list(data.model).length > 0) {
        return { line: line(), message: "Claude Code takes one model, not a list.", fix: "Name one model." };
      }
      for (const model of texts(data.model)) {
        const fault = modelNameFault(model) ?? loader.modelFault(model);
        if (fault) return { ...fault, line: line() };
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
