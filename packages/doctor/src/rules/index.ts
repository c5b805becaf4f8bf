import type { Rule, Severity } from "../finding";
import { LOADERS } from "../hosts";
import type { Survey } from "../survey";
import { clashRules } from "./clashes";
import { folderRules } from "./folder";
import { hookRules } from "./hooks";
import { instructionRules } from "./instructions";
import { loadRules } from "./loading";
import { loopRules } from "./loop";
import { profileRules } from "./profile";
import { setUpRules } from "./set-up";
import { teamRules } from "./team";

export const surveyRules: Rule<Survey>[] = [
  clashRules,
  teamRules,
  instructionRules,
  loopRules,
  hookRules,
  setUpRules,
].flat();

const hostRules = Object.values(LOADERS).flatMap(({ rules }) => [rules.load, rules.profile, rules.survey]);

/** Every rule's usual severity, by its name. */
export const RULES: Record<string, Severity> = Object.fromEntries(
  [loadRules, folderRules, profileRules, surveyRules, ...hostRules]
    .flat()
    .map(({ name, severity }) => [name, severity]),
);
