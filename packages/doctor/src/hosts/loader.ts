import type { FrontMatter, Host } from "@squad/core";
import type { References } from "../abilities";
import type { Settings } from "../disk/read-settings";
import type { Fault, Rule, Surface } from "../finding";
import type { Place } from "../place";
import type { Profile } from "../profile";
import type { Shape } from "../rules/shapes";
import type { Speller } from "../speller";
import type { Survey } from "../survey";

/** `published` profiles are checked and never loaded: the repository offers them to others. */
export type Origin = "user" | "repository" | "added" | "plugin" | "organisation" | "published";

/** A folder of profiles, or a single one that a plugin names. */
export interface Source {
  path: string;
  origin: Origin;
  /** The plugin's name, which its agents' names start with. */
  plugin?: string;
  /** Whether the cloud agent reads it too. */
  inCloud?: boolean;
  /** Written for another host, so only what keeps an agent from loading is reported. */
  foreign?: boolean;
  /** Installed from elsewhere and not the user's to fix, so nothing is reported. */
  thirdParty?: boolean;
}

export interface HostSetUp {
  /** In order of precedence. */
  sources: Source[];
  /** The files from which this repository's hooks, and the user's, are read. */
  hookFiles: Settings[];
  /** The setting that switches every hook off. */
  hooksOff?: Pick<Fault, "file" | "line" | "severity">;
  /** Whether the host, started in this folder, would pass over the repository's hooks. */
  hooksSkipped: boolean;
}

/** How a host finds and reads agents. What it takes to write them is in `host`. */
export interface Loader {
  host: Host;
  surfaces: Surface[];
  readSetUp(place: Place): HostSetUp;
  /** Whether the host looks at a file or folder of this name within a source. */
  enters(name: string, isFolder: boolean, source: Source): boolean;
  parse(text: string): FrontMatter;
  /** `name` is from the front matter, and may be empty. */
  identify(relativePath: string, name: string, plugin?: string): Pick<Profile, "id" | "name">;
  /** Whether, within one folder, a file takes its ID even when it is then dropped. */
  picksBeforeReading: boolean;
  /** Beyond those of every host. A profile that breaks one of `load` is dropped. */
  rules: { load: Rule<Profile>[]; profile: Rule<Profile>[]; survey: Rule<Survey>[] };
  /** The host's own files of project rules, from the repository's root. */
  instructionFiles: string[];
  /** What the values of keys must be, where that is known. */
  shapes: Record<string, Shape>;
  spellKey: Speller;
  tools: { spell: Speller; edit: ToolKind; agent: ToolKind; denyKey?: string };
  builtInAgents: string[];
  references(profile: Profile): References[];
  /** The key that keeps other agents from calling this one. */
  hidingKey?(data: Profile["data"]): string | undefined;
  /** Why a model's name cannot work, and what to do. */
  modelFault(model: string): Pick<Fault, "message" | "fix"> | undefined;
}

interface ToolKind {
  /** Matches every name that grants such a tool. */
  pattern: RegExp;
  /** The host's own names, the usual one first. */
  builtIn: string[];
}
