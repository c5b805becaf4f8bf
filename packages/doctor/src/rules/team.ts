import { basename } from "node:path";
import { grantsOf } from "../abilities";
import { MAX_LISTED, quote, quoteAll, type Rule } from "../finding";
import { locate, type Profile } from "../profile";
import { speller, squash } from "../speller";
import type { Survey } from "../survey";
import { text } from "../values";

/** Said of the agent itself, not of something that it works on, such as "read-only replicas". */
const READ_ONLY =
  /\bread[- ]only\b(?=[.,;:)]|$| (\w+ ){0,2}(agent|subagent|review|audit|analy|research|advis|explor|investigat|inspect|plann))|\b(never|does not|doesn't) (edits?|modif(y|ies)|changes?) (any )?(files|code|source)\b/i;

function claimsReadOnly({ data, body }: Profile): boolean {
  return (
    READ_ONLY.test(text(data.description)) || /\bYou are (an? )?read[- ]only\b/i.test(body.slice(0, 500))
  );
}

function fileKey(path: string): string {
  return squash(basename(path).replace(/(\.agent)?(\.md)?$/, ""));
}

export const teamRules: Rule<Survey>[] = [
  {
    name: "unknown-agent",
    severity: "warning",
    check({ profiles, ownProfiles, loader }) {
      const known = new Set(profiles.map(({ name }) => name));
      const isUnknown = (name: string): boolean =>
        !known.has(name) && !loader.builtInAgents.includes(name.toLowerCase());
      const dangling = ownProfiles.flatMap((profile) =>
        loader
          .references(profile)
          .filter(({ names }) => names.some(isUnknown))
          .map((references) => ({ ...references, profile })),
      );
      if (dangling.length === 0) return;

      const spell = speller([...known]);
      const byFile = new Map(profiles.map(({ path, name }) => [fileKey(path), name]));
      return dangling.map(({ profile, key, names, surfaces = profile.surfaces }) => {
        const unknown = [...new Set(names.filter(isUnknown))];
        const fixes = unknown.slice(0, MAX_LISTED).map((name) => {
          const meant = byFile.get(fileKey(name)) ?? spell(name);
          return meant ? `Write ${quote(meant)} for ${quote(name)}.` : `Add ${quote(name)}, or take it out.`;
        });
        const why = unknown.some((name) => byFile.has(fileKey(name)))
          ? ' Agents go by their "name", not by their file.'
          : "";
        return {
          ...locate(profile, key, unknown[0]),
          surfaces,
          message: `"${key}" refers to ${quoteAll(unknown)}, and no agent has such a name.${why}`,
          fix: fixes.join(" "),
        };
      });
    },
  },
  {
    name: "read-only-can-edit",
    severity: "warning",
    check({ ownProfiles, installs, loader }) {
      const members = installs.flatMap(({ team }) => team?.agents ?? []);
      const reviewers = new Set(members.filter(({ role }) => role === "reviewer").map(loader.host.callName));
      return ownProfiles.flatMap((profile) => {
        const isReviewer = reviewers.has(profile.name);
        if ((!isReviewer && !claimsReadOnly(profile)) || profile.data.permissionMode === "plan") return [];
        const grants = grantsOf(profile, "edit");
        if (grants.length === 0) return [];
        return {
          ...locate(profile, "tools", grants[0]),
          message: `This agent ${isReviewer ? "is a reviewer" : "says that it is read-only"}, but its tools can edit files.`,
          fix: grants.includes("*")
            ? 'List only the tools that it needs under "tools".'
            : `Take ${quoteAll(grants)} out of its tools.`,
        };
      });
    },
  },
];
