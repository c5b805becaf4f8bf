export const MANIFEST_VERSION = 1;

export type HostId = "copilot" | "claude";
export type Role = "lead" | "reviewer" | "builder" | "helper";
export type Strictness = "lenient" | "normal" | "strict";

export interface AgentEntry {
  role?: Role;
  profile?: string;
  name?: string;
  description?: string;
  paths?: string[];
  model?: string | Partial<Record<HostId, string>>;
  tools?: string[];
  strictness?: Strictness;
  tone?: string;
  instructions?: string | string[];
}

export interface StageEntry {
  on?: "code" | "any";
  paths?: string[];
  report?: string;
  focus?: string;
  brief?: "diff" | "comments";
  maxIterations?: number;
  after?: string;
  before?: string;
  leads?: string[];
}

/** A pack's squad.json and a repository's config.json alike. schema.json describes each key. */
export interface Manifest {
  $schema?: string;
  version?: typeof MANIFEST_VERSION;
  extends?: string[];
  hosts?: HostId[];
  gate?: boolean;
  ignore?: string[];
  maxIterations?: number;
  agents?: Record<string, AgentEntry | false>;
  stages?: Record<string, StageEntry | false>;
}

/** A manifest with the files that it names: all that composing needs from one pack, or from the config. */
export interface Layer {
  /** The manifest's path, for messages. */
  file: string;
  manifest: Manifest;
  /** Each profile's text, by its path as the manifest spells it. */
  profiles: Record<string, string>;
  /** The line of a value in the manifest, for messages. */
  lineOf?(path: string[]): number | undefined;
}

/** A profile path with this prefix names role text that all packs share. */
export const SHARED_PROFILE_PREFIX = "@squad/core/roles/";

/** The files that must be read to make a layer of this manifest. */
export function ownProfiles(manifest: Manifest): string[] {
  return Object.values(manifest.agents ?? {})
    .flatMap((entry) => (entry ? (entry.profile ?? []) : []))
    .filter((path) => !path.startsWith(SHARED_PROFILE_PREFIX));
}
