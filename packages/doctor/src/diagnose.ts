import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HostId } from "@squad/core";
import { lastFired } from "@squad/gate";
import { applyRules, type Finding } from "./finding";
import { LOADERS } from "./hosts";
import type { Origin } from "./hosts/loader";
import { findPlace, type Place, type PlaceOptions, shownPath } from "./place";
import { surveyRules } from "./rules";
import { type Install, type Survey, surveyHosts } from "./survey";

export interface Options extends PlaceOptions {
  /** By default, those that the repository shows signs of. */
  hosts?: HostId[];
  installs?: Install[];
  /** The command line that drafts an AGENTS.md, to be named in a fix. */
  agentsMdCommand?: string;
}

export interface ListedAgent {
  id: string;
  name: string;
  file: string;
  origin: Origin;
  /** The hosts that load this file under this name. */
  hosts: HostId[];
  /** The files with the same ID that lose to it. */
  hides: string[];
}

export interface Report {
  version: 1;
  hosts: HostId[];
  agents: ListedAgent[];
  /** How many profiles in a top-level `agents` folder were checked, though no host loads them from there. */
  published: number;
  findings: Finding[];
  /** Absent where Squad is not installed. `lastFired` is an ISO time, or null if it never has. */
  gate?: { lastFired: string | null };
}

/** Reads what the hosts would read from `cwd`, and checks it. Writes nothing. */
export function diagnose(options: Options): Report {
  const place = findPlace(options);
  const { installs = [], hosts = hostsInUse(place, installs) } = options;
  const surveys = surveyHosts(
    hosts.map((id) => LOADERS[id]),
    place,
    installs,
    options.agentsMdCommand,
  );
  const findings = surveys.flatMap((survey) => [
    ...excuseForeign(survey, surveys),
    ...applyRules([...surveyRules, ...survey.loader.rules.survey], survey, {
      file: place.root,
      surfaces: survey.loader.surfaces,
    }),
  ]);
  const fired = place.repository && lastFired(place.repository);
  return {
    version: 1,
    hosts,
    agents: listAgents(surveys, place),
    published: surveys
      .flatMap(({ profiles }) => profiles)
      .filter(({ source }) => source.origin === "published").length,
    findings: mergeFindings(findings, place),
    ...(installs.length > 0 && { gate: { lastFired: fired?.toISOString() ?? null } }),
  };
}

function hostsInUse({ folders, home }: Place, installs: Install[]): HostId[] {
  const has = (path: string): boolean =>
    folders.some((folder) => folder !== home && existsSync(join(folder, path)));
  const installed = installs.flatMap(({ team }) => team?.hosts ?? []);
  const hasCopilotAgents = has(".github/agents");
  // Copilot reads `.claude/agents` too, so beside its own folder that alone is no sign of Claude Code.
  const hasClaude =
    has(".claude/agents") && (!hasCopilotAgents || has("CLAUDE.md") || has(".claude/settings.json"));
  const inUse: Record<HostId, boolean> = {
    copilot: installed.length === 0 || hasCopilotAgents,
    claude: hasClaude,
  };
  return (Object.keys(inUse) as HostId[]).filter((id) => inUse[id] || installed.includes(id));
}

/** Where a host only happens to read another's folder, a profile that is sound in its own host is no error. */
function excuseForeign(survey: Survey, surveys: Survey[]): Finding[] {
  const { findings, ownProfiles, loader } = survey;
  const others = surveys.filter((other) => other !== survey);
  const sound = new Set(others.flatMap(({ loaded }) => loaded.map(({ profile }) => profile.path)));
  const foreign = new Set(
    survey.profiles.flatMap(({ source, path }) => (source.foreign && sound.has(path) ? path : [])),
  );
  const isInUse = ownProfiles.some(({ source }) => source.origin === "repository");
  return findings.map((finding) =>
    foreign.has(finding.file)
      ? {
          ...finding,
          severity: isInUse ? finding.severity : "warning",
          message: `Only in ${loader.host.title}, which reads this folder too: ${finding.message}`,
        }
      : finding,
  );
}

function listAgents(surveys: Survey[], place: Place): ListedAgent[] {
  const agents = new Map<string, ListedAgent>();
  for (const { loader, loaded } of surveys) {
    for (const { profile, hides } of loaded) {
      const { id, name, path, source } = profile;
      const key = `${path}\0${name}`;
      const agent = agents.get(key) ?? {
        id,
        name,
        file: shownPath(place, path),
        origin: source.origin,
        hosts: [],
        hides: [],
      };
      agent.hosts.push(loader.host.id);
      agent.hides = [...new Set([...agent.hides, ...hides.map((hidden) => shownPath(place, hidden.path))])];
      agents.set(key, agent);
    }
  }
  return [...agents.values()];
}

/** One finding for what several hosts or loops have in common, in the order of files and lines. */
function mergeFindings(findings: Finding[], place: Place): Finding[] {
  const merged = new Map<string, Finding>();
  for (const finding of findings) {
    const key = [finding.file, finding.line, finding.rule, finding.message].join("\0");
    const surfaces = [...new Set([...(merged.get(key)?.surfaces ?? []), ...finding.surfaces])];
    merged.set(key, { ...finding, file: shownPath(place, finding.file), surfaces });
  }
  return [...merged.values()].sort((a, b) =>
    a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1,
  );
}
