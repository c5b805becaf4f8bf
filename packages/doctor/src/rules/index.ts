import type { Rule } from "../finding";
import { LOADERS } from "../hosts";
import type { Survey } from "../survey";
import { folderRules } from "./folder";
import { hookRules } from "./hooks";
import { loadRules } from "./loading";
import { loopRules } from "./loop";
import { profileRules } from "./profile";
import { setUpRules } from "./set-up";
import { teamRules } from "./team";

export const surveyRules: Rule<Survey>[] = [...teamRules, ...loopRules, ...hookRules, ...setUpRules];

/** Every rule's usual severity, by its name. */
export const RULES = Object.fromEntries(
  [
    loadRules,
    ...Object.values(LOADERS).map((loader) => loader.loadRules),
    folderRules,
    profileRules,
    surveyRules,
  ]
    .flat()
    .map(({ name, severity }) => [name, severity]),
);
