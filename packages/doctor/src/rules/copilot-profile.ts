import { quote, type Rule } from "../finding";
import { lineOf, type Profile, toolsOf } from "../profile";
import { isText, mapping } from "../values";
import { misfits, oneOf, type Shape, TEXT, TEXT_LIST, typeFaults } from "./shapes";

const HANDOFF = { label: TEXT, agent: TEXT };

/** Keys that the CLI passes over, and that VS Code or the cloud agent reads. */
export const EDITOR_SHAPES: Record<string, Shape> = {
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

export const copilotProfileRules: Rule<Profile>[] = [
  {
    name: "empty-description",
    severity: "warning",
    check: (profile) =>
      isText(profile.data.description) &&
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
      profile.file.text.startsWith("\uFEFF") && {
        surfaces: ["vscode"],
        message:
          "The file starts with a byte order mark, and VS Code's Local engine then ignores its front matter.",
        fix: 'Save it as "UTF-8", not "UTF-8 with BOM".',
      },
  },
  {
    name: "retired-key",
    severity: "warning",
    check: (profile) =>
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
      typeFaults(profile, EDITOR_SHAPES, "VS Code cannot use it").map((fault) => ({
        ...fault,
        surfaces: ["vscode"],
      })),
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
];
