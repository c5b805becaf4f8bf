import { basename } from "node:path";
import { grantOf, referencesOf } from "../abilities";
import { type Fault, quote, type Rule } from "../finding";
import { shownPath } from "../place";
import { lineOf, type Profile } from "../profile";
import { speller, squash } from "../speller";
import type { Survey } from "../survey";
import { text } from "../values";
import { MAX_PER_FILE } from "./profile";

/** Said of the agent itself, not of something that it works on, such as "read-only replicas". */
const READ_ONLY =
  /\bread[- ]only\b(?=[.,;:)]|$| (\w+ ){0,2}(agent|subagent|review|audit|analy|research|advis|explor|investigat|inspect|plann))|\b(never|does not|doesn't) (edits?|modif(y|ies)|changes?) (any )?(files|code|source)\b/i;

/** The profiles that were written for this host, by the user or their team. */
function ownProfiles({ profiles }: Survey): Profile[] {
  return profiles.filter(
    ({ source, frontMatter }) => frontMatter?.ok && !source.foreign && !source.thirdParty,
  );
}

function at(profile: Profile, key: string, value?: string): Partial<Fault> {
  return { file: profile.path, line: lineOf(profile, key, value), surfaces: profile.surfaces };
}

export const teamRules: Rule<Survey>[] = [
  {
    name: "shadowed-agent",
    severity: "warning",
    check: ({ loaded, place }) =>
      loaded.flatMap(({ profile, hides }) =>
        hides
          .filter(
            ({ source }) =>
              profile.source.origin === "user" && source.origin === "repository" && !source.foreign,
          )
          .map((hidden) => ({
            file: hidden.path,
            message: `Your personal ${shownPath(place, profile.path)} has the same ID, and is loaded instead of this profile.`,
            fix: "Rename or delete the personal file to get the team's agent.",
          })),
      ),
  },
  {
    name: "duplicate-name",
    severity: "warning",
    check({ loaded, place }) {
      const first = new Map<string, Profile>();
      return loaded.flatMap(({ profile, hides }) => {
        const other = first.get(profile.name) ?? profile;
        first.set(profile.name, other);
        if (profile.source.thirdParty) return [];
        const faults: Fault[] = hides
          .filter(({ source }) => source === profile.source)
          .map((twin) => ({
            ...at(twin, "name"),
            message: `${shownPath(place, profile.path)} is also ${quote(profile.id)}, and only one of the two is loaded.`,
            fix: "Rename or delete one of them.",
          }));
        return other === profile
          ? faults
          : faults.concat({
              ...at(profile, "name"),
              message: `${shownPath(place, other.path)} is also named ${quote(profile.name)}, so a call by name may reach either.`,
              fix: "Give each agent a name of its own. If they are one agent, give both files the same ID.",
            });
      });
    },
  },
  {
    name: "unknown-agent",
    severity: "warning",
    check(survey) {
      const { profiles, loader } = survey;
      const names = new Set(profiles.map(({ name }) => name));
      const spell = speller([...names]);
      const byFile = new Map(profiles.map(({ path, name }) => [fileKey(path), name]));
      return ownProfiles(survey).flatMap((profile) =>
        referencesOf(profile)
          .filter(({ name }) => !names.has(name) && !loader.builtInAgents.includes(name.toLowerCase()))
          .slice(0, MAX_PER_FILE)
          .map(({ key, name }) => {
            const meant = byFile.get(fileKey(name)) ?? spell(name);
            return {
              ...at(profile, key, name),
              ...(key !== "tools" && { surfaces: ["vscode" as const] }),
              message: `"${key}" names ${quote(name)}, which is ${name.endsWith(".md") ? "a file, not an agent's name" : "no agent's name"}.`,
              fix: meant ? `Write ${quote(meant)}.` : "Add that agent, or remove the reference.",
            };
          }),
      );
    },
  },
  {
    name: "missing-agent-tool",
    severity: "warning",
    check: (survey) =>
      ownProfiles(survey)
        .filter(
          (profile) =>
            referencesOf(profile).some(({ key }) => key === "agents") && !grantOf(profile, "agentTools"),
        )
        .map((profile) => ({
          ...at(profile, "tools"),
          message: 'The profile lists "agents", but has no tool with which to call them.',
          fix: 'Add "agent" to its tools.',
        })),
  },
  {
    name: "subagent-without-instructions",
    severity: "warning",
    check(survey) {
      if (survey.agentsMd === undefined) return;
      const profiles = ownProfiles(survey).filter(({ source }) => source.origin === "repository");
      const unaware = ({ body }: Profile): boolean => !body.includes("AGENTS.md");
      if (survey.loader.host.id === "claude") {
        const [claudeMd] = survey.claudeMds;
        if (
          !claudeMd ||
          survey.claudeMds.some(({ text }) => /@\S{0,9}AGENTS\.md/.test(text) || text === survey.agentsMd)
        )
          return;
        return (
          profiles.some(unaware) && {
            file: claudeMd.path,
            message: "Claude Code reads this file instead of AGENTS.md, so its agents do not see AGENTS.md.",
            fix: "Add a line @AGENTS.md to it.",
          }
        );
      }
      const called = new Set(
        profiles.flatMap(referencesOf).flatMap(({ key, name }) => (key === "agents" ? name : [])),
      );
      const [first, ...others] = profiles
        .filter(({ data, name }) => data["user-invocable"] === false || called.has(name))
        .filter((profile) => !("include-custom-instructions" in profile.data) && unaware(profile));
      const also =
        others.length > 0
          ? ` Nor will ${others.length} more: ${quote(others.map(({ id }) => id).join(", "))}.`
          : "";
      return (
        first && {
          ...at(first, "user-invocable"),
          message: `As a subagent, ${quote(first.name)} will not see AGENTS.md.${also}`,
          fix: "Add include-custom-instructions: true, or false where that is what you want.",
        }
      );
    },
  },
  {
    name: "read-only-can-edit",
    severity: "warning",
    check(survey) {
      const { host } = survey.loader;
      const members = survey.installs.flatMap(({ team }) => team?.agents ?? []);
      const reviewers = new Set(members.filter(({ role }) => role === "reviewer").map(host.callName));
      return ownProfiles(survey).flatMap((profile) => {
        const isReviewer = reviewers.has(profile.name);
        if (!isReviewer && !READ_ONLY.test(text(profile.data.description))) return [];
        const grant = profile.data.permissionMode === "plan" ? undefined : grantOf(profile, "editTools");
        if (!grant) return [];
        const claim = isReviewer
          ? "This agent is a reviewer"
          : "The description says that this agent is read-only";
        return {
          ...at(profile, "tools", grant),
          message: `${claim}, but it has ${grant === "*" ? "every tool, edit tools too" : `the edit tool ${quote(grant)}`}.`,
          fix:
            grant === "*"
              ? 'List only the tools that it needs under "tools".'
              : `Take ${quote(grant)} out of its tools.`,
        };
      });
    },
  },
];

function fileKey(path: string): string {
  return squash(basename(path).replace(/(\.agent)?(\.md)?$/, ""));
}
