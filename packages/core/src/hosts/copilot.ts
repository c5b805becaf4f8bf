import type { Host } from "./host";

export const copilot: Host = {
  id: "copilot",
  title: "GitHub Copilot",
  projectDir: ".github",
  userDir: { variable: "COPILOT_HOME", fallback: ".copilot" },
  // Ids are lower case, so that this file hides the same agent's file for Claude Code, which Copilot reads too.
  agentFile: (id) => `agents/${id}.agent.md`,
  hooks: { file: "hooks/squad.json", shared: false, allowsBom: false },
  callName: ({ name }) => name,
  reservedNames: "explore task general-purpose code-review research rubber-duck security-review".split(" "),
  frontMatter: ({ role, name, description, models, tools, extra }) => ({
    name,
    description,
    model: models.copilot,
    tools,
    ...extra,
    ...(role === "lead"
      ? { "disable-model-invocation": true }
      : {
          "user-invocable": false,
          "include-custom-instructions": true,
          // Either key, carried over from a standalone profile, would stop the lead from calling this agent.
          "disable-model-invocation": undefined,
          infer: undefined,
        }),
  }),
  replacesSystemPrompt: false,
  maxBodyLength: 30_000,
  startCommand: (id) => `copilot --agent ${id}`,
  cautions: {
    gate: "When Copilot asks, trust this folder, or it will skip the gate. With -p, pass --trust-folder.",
    user: "Where a repository has agents of the same names, Copilot loads yours instead.",
  },
};
