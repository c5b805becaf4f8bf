import { HOSTS } from "./hosts";
import { type AgentEntry, type HostId, SHARED_PROFILE_PREFIX } from "./manifest";
import { type OrderedLayer, problemAt } from "./order-layers";
import { type Profile, readProfile } from "./read-profile";
import type { Problem } from "./squad-error";
import { suggest } from "./suggest";
import type { Agent } from "./team";

const REVIEWER_TOOLS = ["read", "search", "execute"];
const HELPER_TOOLS = ["read", "search", "web"];

interface Context {
  roles: Record<string, string>;
  hosts: HostId[];
  problems: Problem[];
}

interface Definition {
  layer: OrderedLayer;
  path: string;
  /** Absent when the profile is broken, which has been reported. */
  profile?: Profile;
  /** Equal for two packs that mean the same agent. */
  meaning: string;
}

interface Draft {
  /** More than one only when unrelated packs each define the agent. */
  definitions: Definition[];
  entries: { entry: AgentEntry; layer: OrderedLayer }[];
}

export interface ComposedAgents {
  agents: Agent[];
  /** For each id, the manifests that define it. Broken agents are here too. */
  definedIn: Map<string, string[]>;
}

export function composeAgents(layers: OrderedLayer[], context: Context): ComposedAgents {
  const drafts = new Map<string, Draft>();
  for (const layer of layers) {
    for (const [id, entry] of Object.entries(layer.manifest.agents ?? {})) {
      if (!drafts.has(id) && (entry === false || !entry.profile)) {
        const message = 'is not an agent of this team, and has no "profile" to define one.';
        context.problems.push(problemAt(layer, ["agents", id], `${message} ${suggest(id, drafts.keys())}`));
      } else if (entry === false) {
        drafts.delete(id);
      } else {
        drafts.set(id, extend(drafts.get(id), entry, layer, context));
      }
    }
  }
  return {
    agents: [...drafts].flatMap(([id, draft]) => finish(id, draft, context) ?? []),
    definedIn: new Map([...drafts].map(([id, draft]) => [id, draft.definitions.map((d) => d.layer.file)])),
  };
}

function extend(draft: Draft | undefined, entry: AgentEntry, layer: OrderedLayer, context: Context): Draft {
  const { definitions = [], entries = [] } = draft ?? {};
  if (!entry.profile) return { definitions, entries: [...entries, { entry, layer }] };

  const read = readProfile(entry.profile, layer, context.roles);
  if (Array.isArray(read)) context.problems.push(...read);
  const profile = Array.isArray(read) ? undefined : read;
  const meaning = JSON.stringify([entry.role, entry.name, profile]);
  const unrelated = definitions.filter((earlier) => !layer.lineage.has(earlier.layer.file));
  return {
    definitions: [...unrelated, { layer, path: entry.profile, profile, meaning }],
    entries: [...entries, { entry, layer }],
  };
}

function finish(id: string, { definitions, entries: layered }: Draft, context: Context): Agent | undefined {
  const { layer, path, profile, meaning } = definitions.at(-1) as Definition;
  if (!profile) return undefined;
  const entries = layered.map(({ entry }) => entry);
  /** A fault in one key belongs to the layer that set it. */
  const report = (message: string, key?: keyof AgentEntry): void => {
    const source = layered.findLast(({ entry }) => key && key in entry)?.layer ?? layer;
    context.problems.push(problemAt(source, ["agents", id], message));
  };

  const rival = definitions.find((other) => other.profile && other.meaning !== meaning);
  if (rival) {
    report(
      `is defined differently in ${rival.layer.file}. Drop one pack, or give it a "profile" in your config.`,
    );
  }

  const settings: AgentEntry = Object.assign({}, ...entries);
  const { role, paths, strictness, tone } = settings;
  const name = callableName(settings.name ?? profile.name ?? id);
  const description = settings.description ?? profile.description;
  if (!role) report('needs a "role": lead, reviewer, builder or helper.');
  if (!description) report(`needs a "description" in ${path}: hosts drop an agent that has none.`);
  if (strictness && role !== "reviewer")
    report('has a "strictness", which only a reviewer can have.', "strictness");
  if (paths && role === "reviewer")
    report(`has "paths", which for a reviewer belong in stages.${id}.`, "paths");
  if (!role || !description) return undefined;

  const perHost = ({ model }: AgentEntry): Agent["models"] | undefined =>
    typeof model === "string" ? { [context.hosts[0] as HostId]: model } : model;
  const defaultTools = role === "reviewer" ? REVIEWER_TOOLS : role === "helper" ? HELPER_TOOLS : undefined;
  return {
    id,
    role,
    name,
    description,
    source: { profile: path, manifest: layer.file },
    body: path.startsWith(SHARED_PROFILE_PREFIX)
      ? profile.body.replaceAll("{{name}}", () => name)
      : profile.body,
    extra: profile.extra,
    models: Object.assign({ [hostOfProfile(path)]: profile.model }, ...entries.map(perHost)),
    tools: settings.tools ?? profile.tools ?? defaultTools,
    paths,
    strictness,
    tone,
    instructions: entries.map((entry) => [entry.instructions ?? []].flat().join("\n")).filter(Boolean),
  };
}

/** A host's built-in agent takes the calls to `security-review`, and not those to `Security-review`. */
function callableName(name: string): string {
  const isReserved = Object.values(HOSTS).some(({ reservedNames }) => reservedNames.includes(name));
  return isReserved ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}

/** Whose model a profile names: Copilot's, unless the file is in another host's folder. */
function hostOfProfile(path: string): HostId {
  return (
    Object.values(HOSTS).find(({ projectDir }) => path.split(/[\\/]/).includes(projectDir))?.id ?? "copilot"
  );
}
