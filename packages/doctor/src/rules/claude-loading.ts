import { quote, type Rule } from "../finding";
import { lineOf, type Profile } from "../profile";
import { isMapping, isText, mapping } from "../values";
import { missingDescription } from "./loading";
import { TEXT, typeFaults } from "./shapes";

/** Claude Code skips a malformed hook, but drops the agent when that hook was to guard a tool. */
const GUARD_EVENTS = ["PreToolUse", "PermissionRequest"];

const rules: Rule<Profile>[] = [
  {
    name: "invalid-name",
    severity: "error",
    check(profile) {
      const { name } = profile.data;
      if (isText(name) && /^[^:-][^:]*$/.test(name)) return;
      return {
        line: lineOf(profile, "name"),
        message:
          isText(name) && name
            ? `The name ${quote(name)} starts with a hyphen or holds a colon, so the agent is not loaded.`
            : "The profile has no name in text, so the agent is not loaded.",
        fix: "Give it a name of lower-case letters and hyphens.",
      };
    },
  },
  missingDescription((description) => description == null || description === ""),
  {
    name: "wrong-type",
    severity: "error",
    check: (profile) =>
      typeFaults(
        profile,
        {
          description: ["text", (value) => value === null || TEXT[1](value)],
          hooks: ["a mapping", (value) => !value || isMapping(value)],
        },
        "the agent is not loaded",
      ),
  },
  {
    name: "invalid-hooks",
    severity: "error",
    check(profile) {
      const hooks = mapping(profile.data.hooks);
      const event = GUARD_EVENTS.find((name) => {
        const groups = hooks[name] ?? [];
        return !Array.isArray(groups) || groups.some((group) => !Array.isArray(mapping(group).hooks));
      });
      return event === undefined
        ? undefined
        : {
            line: lineOf(profile, "hooks", event),
            message: `The ${event} hook is malformed, so the agent is not loaded.`,
            fix: 'Give the event a list of {matcher: "...", hooks: [{type: command, command: "..."}]}.',
          };
    },
  },
];

/** A plugin's agent gets its name from its path and a stock description, and its hooks are not read. */
export const claudeLoadRules = rules.map(
  (rule): Rule<Profile> => ({ ...rule, check: (profile) => !profile.source.plugin && rule.check(profile) }),
);
