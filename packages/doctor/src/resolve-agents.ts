import { listMarkdown } from "./disk/list-markdown";
import { readText } from "./disk/read-text";
import { isDocument } from "./documents";
import { applyRules, type Finding } from "./finding";
import type { Loader, Source } from "./hosts/loader";
import { type Profile, toProfile } from "./profile";
import { folderRules } from "./rules/folder";
import { loadRules } from "./rules/loading";
import { profileRules } from "./rules/profile";

export interface LoadedAgent {
  profile: Profile;
  /** Sound profiles with the same ID that come later. */
  hides: Profile[];
}

export interface Resolution {
  loaded: LoadedAgent[];
  /** Every profile that was read, whether it loads or not. */
  profiles: Profile[];
  findings: Finding[];
}

/** Reads a host's sources in order. A profile that is dropped leaves its ID to the next source. */
export function resolveAgents(loader: Loader, sources: Source[]): Resolution {
  const loaded = new Map<string, LoadedAgent>();
  const profiles: Profile[] = [];
  const findings: Finding[][] = [];
  const checks = [...profileRules, ...loader.rules.profile];
  const seen = new Set<string>();

  for (const source of sources) {
    const listing = listMarkdown(source.path, (name, isFolder) => loader.enters(name, isFolder, source));
    const report = (found: Finding[]): unknown => source.thirdParty || findings.push(found);
    const amongSuffixed = listing.files.some(({ name }) => name.endsWith(".agent.md"));
    const documents: string[] = [];
    const claimed = new Set<string>();

    for (const entry of listing.files) {
      if (seen.has(entry.path)) continue;
      seen.add(entry.path);
      const profile = toProfile(loader, source, entry, readText(entry.path));
      if (isDocument(profile, entry.name, amongSuffixed)) {
        documents.push(entry.name);
        continue;
      }
      profiles.push(profile);
      const defaults = { file: profile.path, surfaces: profile.surfaces };
      const parsed = profile.frontMatter?.ok;
      const refusals = applyRules(parsed ? loader.rules.load : loadRules, profile, defaults);
      const winner = loaded.get(profile.id);
      if (!(source.foreign && winner)) report(refusals);
      if (parsed && !source.foreign) report(applyRules(checks, profile, defaults));

      const beaten = claimed.has(profile.id);
      if (loader.picksBeforeReading) claimed.add(profile.id);
      if (refusals.length > 0 || source.origin === "published") continue;
      if (winner) winner.hides.push(profile);
      else if (!beaten) loaded.set(profile.id, { profile, hides: [] });
    }
    report(
      applyRules(
        folderRules,
        { ...listing, source, documents },
        { file: source.path, surfaces: loader.surfaces },
      ),
    );
  }
  return { loaded: [...loaded.values()], profiles, findings: findings.flat() };
}
