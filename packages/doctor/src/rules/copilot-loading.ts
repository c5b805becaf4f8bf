import { quote, type Rule } from "../finding";
import { COPILOT_HOOK_EVENTS } from "../hosts/copilot-names";
import { lineOf, type Profile } from "../profile";
import { isMapping, list, mapping } from "../values";
import { missingDescription } from "./loading";
import {
  BOOLEAN,
  MAPPING,
  misfits,
  oneOf,
  type Shape,
  TEXT,
  TEXT_LIST,
  TEXT_MAPPING,
  TEXT_OR_LIST,
  typeFaults,
} from "./shapes";

export const CLI_SHAPES: Record<string, Shape> = {
  name: TEXT,
  description: ["text", (value) => value === null || TEXT[1](value)],
  tools: TEXT_OR_LIST,
  model: [
    "a name or a list of names",
    (value) => TEXT_OR_LIST[1](value) && (TEXT[1](value) || list(value).length > 0),
  ],
  "model-policy": oneOf("preferred", "required"),
  "reasoning-effort": TEXT,
  infer: BOOLEAN,
  "user-invocable": BOOLEAN,
  "disable-model-invocation": BOOLEAN,
  "include-custom-instructions": BOOLEAN,
  "deferred-tool-loading": BOOLEAN,
  "strict-tools-list": BOOLEAN,
  "mcp-servers": ["a mapping of servers by name", (value) => value === null || isMapping(value)],
  skills: TEXT_LIST,
  hooks: MAPPING,
  github: [
    "a mapping, in which toolsets is a list and permissions a mapping",
    (value) => isMapping(value) && misfits(value, { toolsets: TEXT_LIST, permissions: MAPPING }).length === 0,
  ],
};

const ANY_SERVER: Record<string, Shape> = {
  tools: ['a list, such as ["*"]', TEXT_LIST[1]],
  timeout: ["a positive whole number", (value) => Number.isInteger(value) && (value as number) > 0],
};
const LOCAL_SERVER = { type: oneOf("local", "stdio"), command: TEXT, args: TEXT_LIST, env: TEXT_MAPPING };
const REMOTE_SERVER = { type: oneOf("http", "sse"), url: TEXT, headers: TEXT_MAPPING };

function serverMisfits(server: Record<string, unknown>): [string, string][] {
  const local = misfits(server, { ...LOCAL_SERVER, ...ANY_SERVER }, ["command", "args", "tools"]);
  const remote = misfits(server, { ...REMOTE_SERVER, ...ANY_SERVER }, ["type", "url", "tools"]);
  return local.length > 0 && ("url" in server || REMOTE_SERVER.type[1](server.type)) ? remote : local;
}

/** An action, or Claude Code's group of them under `hooks`. */
function isHookAction(value: unknown, event: string, inGroup = false): boolean {
  const { type = "command", hooks, ...rest } = mapping(value);
  if (Array.isArray(hooks) && !inGroup) return hooks.every((action) => isHookAction(action, event, true));
  if (type === "command") return ["command", "bash", "powershell", "exec"].some((key) => key in rest);
  return type === "http" || (type === "prompt" && /^sessionStart$/i.test(event));
}

export const copilotLoadRules: Rule<Profile>[] = [
  {
    name: "not-utf8",
    severity: "error",
    check: ({ file }) =>
      !file.utf8 && {
        line: file.text.slice(0, file.text.indexOf("\uFFFD")).split("\n").length,
        message: "The file is not valid UTF-8, so the agent is not loaded.",
        fix: "Save it as UTF-8.",
      },
  },
  missingDescription((description) => description == null),
  {
    name: "wrong-type",
    severity: "error",
    check: (profile) => typeFaults(profile, CLI_SHAPES, "the agent is not loaded"),
  },
  {
    name: "invalid-mcp-server",
    severity: "error",
    check(profile) {
      for (const [name, server] of Object.entries(mapping(profile.data["mcp-servers"]))) {
        const wrong = serverMisfits(mapping(server));
        if (wrong.length === 0) continue;
        const faults = wrong.map(([key]) => `${key in mapping(server) ? "a wrong" : "no"} "${key}"`);
        return {
          line: lineOf(profile, "mcp-servers", name),
          // The cloud agent has a reader of its own for these settings.
          surfaces: profile.loader.surfaces,
          message: `The MCP server ${quote(name)} has ${faults.join(" and ")}, so the whole agent is not loaded.`,
          fix: wrong.map(([key, expected]) => `Set the server's "${key}" to ${expected}.`).join(" "),
        };
      }
    },
  },
  {
    name: "invalid-hooks",
    severity: "error",
    check(profile) {
      for (const [event, actions] of Object.entries(mapping(profile.data.hooks))) {
        const known = COPILOT_HOOK_EVENTS.includes(event);
        if (known && Array.isArray(actions) && actions.every((action) => isHookAction(action, event)))
          continue;
        return {
          line: lineOf(profile, "hooks", event),
          message: `${quote(event)} ${known ? "holds a hook that Copilot cannot run" : "is no hook event of Copilot's"}, so the agent is not loaded.`,
          fix: 'Give an event, such as preToolUse, a list of {type: command, command: "..."}.',
        };
      }
    },
  },
];
