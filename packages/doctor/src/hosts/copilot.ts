import { HOSTS } from "@squad/core";
import { quote } from "../finding";
import { CLI_SHAPES, copilotLoadRules } from "../rules/copilot-loading";
import { copilotProfileRules, EDITOR_SHAPES } from "../rules/copilot-profile";
import { copilotSurveyRules } from "../rules/copilot-survey";
import { speller } from "../speller";
import { list, mapping, text, texts } from "../values";
import { parseCopilotFrontMatter } from "./copilot-front-matter";
import { COPILOT_BUILT_IN_AGENTS, COPILOT_KEYS, COPILOT_TOOLS } from "./copilot-names";
import { readCopilotSetUp } from "./copilot-set-up";
import type { Loader } from "./loader";

export const copilot: Loader = {
  host: HOSTS.copilot,
  surfaces: ["copilot-cli", "vscode"],
  readSetUp: readCopilotSetUp,
  enters(name, isFolder, { origin }) {
    if (name.startsWith(".")) return false;
    // Any project may have a folder named `agents`, so there only the full suffix marks a profile.
    if (origin === "published") return !isFolder && name.endsWith(".agent.md");
    return !(isFolder && origin === "plugin");
  },
  parse: parseCopilotFrontMatter,
  identify(relativePath, name, plugin) {
    const id = relativePath.replace(/(\.agent)?\.md$/, "").replaceAll("/", "--");
    return plugin ? { id: `${plugin}:${id}`, name: `${plugin}:${id}` } : { id, name: name || id };
  },
  picksBeforeReading: true,
  rules: { load: copilotLoadRules, profile: copilotProfileRules, survey: copilotSurveyRules },
  instructionFiles: [".github/copilot-instructions.md", "CLAUDE.md"],
  shapes: { ...CLI_SHAPES, ...EDITOR_SHAPES },
  spellKey: speller(COPILOT_KEYS),
  tools: {
    spell: speller(COPILOT_TOOLS, (tool) => tool.toLowerCase()),
    edit: {
      pattern:
        /^(edit(\/.+)?|editFiles|createFile|create|write|(multi|notebook)edit|apply_patch|str_replace\w*)$/i,
      builtIn: ["edit"],
    },
    agent: { pattern: /^(agent(\/.+)?|runSubagent|custom-agent|task)$/i, builtIn: ["agent"] },
  },
  builtInAgents: COPILOT_BUILT_IN_AGENTS,
  references({ data }) {
    const agents = texts(list(data.agents));
    const handoffs = list(data.handoffs).flatMap((handoff) => text(mapping(handoff).agent) || []);
    return [
      {
        key: "agents",
        names: agents.filter((name) => name !== "*"),
        limitsCalls: Array.isArray(data.agents) && !agents.includes("*"),
        surfaces: ["vscode"],
      },
      { key: "handoffs", names: handoffs, limitsCalls: false, surfaces: ["vscode"] },
    ];
  },
  hidingKey(data) {
    if ("disable-model-invocation" in data)
      return data["disable-model-invocation"] ? "disable-model-invocation" : undefined;
    return data.infer === false ? "infer" : undefined;
  },
  modelFault: (model) =>
    /^(inherit|sonnet|opus|haiku)$/i.test(model)
      ? {
          message: `${quote(model)} is Claude Code's shorthand, and names no model in Copilot.`,
          fix: "Write a model's full name, or remove the key to use the chat's model.",
        }
      : undefined,
};
