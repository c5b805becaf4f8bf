import type { Rule } from "../finding";
import { lineOf, type Profile } from "../profile";
import { list } from "../values";

export const claudeProfileRules: Rule<Profile>[] = [
  {
    name: "unusable-model",
    severity: "warning",
    check: (profile) =>
      list(profile.data.model).length > 0 && {
        line: lineOf(profile, "model"),
        message: "Claude Code takes one model, not a list.",
        fix: "Name one model.",
      },
  },
];
