import { HOSTS, parseFrontMatter } from "@squad/core";
import { quote } from "../finding";
import { copilotLoadRules } from "../rules/copilot-loading";
import { speller } from "../speller";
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
  parse: parseFrontMatter,
  identify(relativePath, name, plugin) {
    const id = relativePath.replace(/(\.agent)?\.md$/, "").replaceAll("/", "--");
    return plugin ? { id: `${plugin}:${id}`, name: `${plugin}:${id}` } : { id, name: name || id };
  },
  loadRules: copilotLoadRules,
  hooksAllowBom: false,
  spellKey: speller(COPILOT_KEYS),
  spellTool: speller(COPILOT_TOOLS, (tool) => tool.toLowerCase()),
  editTools:
    /^(edit(\/[^*]+)?|editFiles|createFile|create|write|(multi|notebook)edit|apply_patch|str_replace\w*)$/i,
  agentTools: /^(agent|(agent\/)?runSubagent|custom-agent|task)$/i,
  builtInAgents: COPILOT_BUILT_IN_AGENTS,
  modelFault: (model) =>
    /^(inherit|sonnet|opus|haiku)$/i.test(model)
      ? {
          message: `${quote(model)} is Claude Code's shorthand, and names no model in Copilot.`,
          fix: "Write a model's full name, or remove the key to use the chat's model.",
        }
      : undefined,
};
