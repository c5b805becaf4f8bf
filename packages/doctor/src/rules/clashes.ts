import { normalizeText } from "@squad/core";
import { type Fault, quote, type Rule } from "../finding";
import { shownPath } from "../place";
import { locate, type Profile } from "../profile";
import type { Survey } from "../survey";

export const clashRules: Rule<Survey>[] = [
  {
    name: "shadowed-agent",
    severity: "warning",
    check: ({ loaded, place }) =>
      loaded.flatMap(({ profile, hides }) =>
        hides
          .filter(
            ({ source, file }) =>
              profile.source.origin === "user" &&
              source.origin === "repository" &&
              !source.foreign &&
              normalizeText(file.text) !== normalizeText(profile.file.text),
          )
          .map((hidden) => ({
            file: hidden.path,
            message: `Your personal ${shownPath(place, profile.path)} has the same ID, and is loaded instead of this profile.`,
            fix: "Rename or delete the personal file to get the team's agent.",
          })),
      ),
  },
  {
    name: "built-in-name",
    severity: "warning",
    check: ({ loaded, loader }) =>
      loaded
        .filter(
          ({ profile }) => !profile.source.thirdParty && loader.host.reservedNames.includes(profile.name),
        )
        .map(({ profile }) => ({
          ...locate(profile, "name"),
          message: `A call to ${quote(profile.name)} reaches the host's built-in agent, and never this one.`,
          fix: 'Give it another "name". A capital letter is enough.',
        })),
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
            ...locate(twin, "name"),
            message: `${shownPath(place, profile.path)} is also ${quote(profile.id)}, and only one of the two is loaded.`,
            fix: "Rename or delete one of them.",
          }));
        return other === profile
          ? faults
          : faults.concat({
              ...locate(profile, "name"),
              message: `${shownPath(place, other.path)} is also named ${quote(profile.name)}, so a call by name may reach either.`,
              fix: "Give each agent a name of its own. If they are one agent, give both files the same ID.",
            });
      });
    },
  },
];
