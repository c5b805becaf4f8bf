import type { ComposedAgents } from "./compose-agents";
import type { Manifest, StageEntry } from "./manifest";
import { type OrderedLayer, problemAt } from "./order-layers";
import type { Problem } from "./squad-error";
import { suggest } from "./suggest";
import type { Loop, Stage } from "./team";

const DEFAULT_CAP = 5;

/** One lead's loop while the layers are applied to it. */
interface Draft extends Loop {
  lead: string;
  cap: number;
}

/** A layer's stages and specialists go to the leads that it defines or inherits, so Trio's never reach Duo. */
export function composeLoops(
  layers: OrderedLayer[],
  { agents, definedIn }: ComposedAgents,
  problems: Problem[],
): Record<string, Loop> {
  const definedBy = (layer: OrderedLayer, id: string): boolean =>
    Object.hasOwn(layer.manifest.agents ?? {}, id);
  const drafts: Draft[] = agents
    .filter(({ role }) => role === "lead")
    .map(({ id }) => ({ lead: id, stages: [], specialists: [], cap: DEFAULT_CAP }));
  const leadsOf = (layer: OrderedLayer): Draft[] =>
    drafts.filter(({ lead }) =>
      layers.some((other) => layer.lineage.has(other.file) && definedBy(other, lead)),
    );
  const removed = (id: string): boolean => !definedIn.has(id) && layers.some((layer) => definedBy(layer, id));
  const reviewers = agents.filter(({ role }) => role === "reviewer").map(({ id }) => id);

  // A pack with no lead is an add-on: it joins every loop, once the other packs have laid those out.
  const hasLeads = (layer: OrderedLayer): boolean =>
    layers.some(
      (other) =>
        layer.lineage.has(other.file) &&
        Object.values(other.manifest.agents ?? {}).some((entry) => entry && entry.role === "lead"),
    );
  const packs = layers.slice(0, -1);
  for (const layer of [
    ...packs.filter(hasLeads),
    ...packs.filter((p) => !hasLeads(p)),
    ...layers.slice(-1),
  ]) {
    const visible = hasLeads(layer) ? leadsOf(layer) : drafts;
    const { maxIterations, stages = {} } = layer.manifest;
    const specialists = agents.filter(
      ({ id, role }) => (role === "builder" || role === "helper") && definedIn.get(id)?.includes(layer.file),
    );
    for (const draft of visible) {
      draft.specialists = [...new Set([...draft.specialists, ...specialists.map(({ id }) => id)])];
      draft.cap = maxIterations ?? draft.cap;
      for (const stage of draft.stages) stage.maxIterations = maxIterations ?? stage.maxIterations;
    }

    for (const [reviewer, entry] of anchorsFirst(stages)) {
      const report = (message: string): void => {
        problems.push(problemAt(layer, ["stages", reviewer], message));
      };
      const { paths = [] } = entry || {};
      for (const glob of paths) {
        if (glob.split(/[\\/]/).includes(".."))
          report(`has the path "${glob}", which no file can match. Write it from the repository's root.`);
      }
      const broken = definedIn.has(reviewer) && !agents.some(({ id }) => id === reviewer);
      if (removed(reviewer) || broken) continue;
      if (!reviewers.includes(reviewer)) {
        report(`is not named after a reviewer. ${suggest(reviewer, reviewers)}`);
      } else if (entry === false) {
        for (const draft of visible) draft.stages = draft.stages.filter((s) => s.reviewer !== reviewer);
      } else {
        const leads = visible.map(({ lead }) => lead);
        for (const lead of entry.leads ?? []) {
          if (!leads.includes(lead) && !removed(lead))
            report(`names no lead "${lead}". ${suggest(lead, leads)}`);
        }
        const anchor = entry.after ?? entry.before;
        if (entry.after && entry.before) report('has both "after" and "before". Keep one.');
        if (anchor && !reviewers.includes(anchor) && !removed(anchor)) {
          report(`is placed by "${anchor}", which is not a reviewer. ${suggest(anchor, reviewers)}`);
        }
        const isNew = ({ lead }: Draft): boolean => definedIn.get(lead)?.includes(layer.file) ?? false;
        for (const draft of targets(visible, reviewer, entry, isNew)) place(draft, reviewer, entry);
      }
    }
  }
  return Object.fromEntries(drafts.map(({ lead, stages, specialists }) => [lead, { stages, specialists }]));
}

/** A stage follows the one that places it, so that a tool that sorts JSON keys does not reorder the loop. */
function anchorsFirst(stages: NonNullable<Manifest["stages"]>): Map<string, StageEntry | false> {
  const waiting = new Map(Object.entries(stages));
  const ordered = new Map<string, StageEntry | false>();
  const take = (reviewer = ""): void => {
    const entry = waiting.get(reviewer);
    if (entry === undefined) return;
    waiting.delete(reviewer);
    if (entry) take(entry.after ?? entry.before);
    ordered.set(reviewer, entry);
  };
  for (const reviewer of waiting.keys()) take(reviewer);
  return ordered;
}

/** Adjusting an inherited stage does not add it to the other inherited leads. */
function targets(
  visible: Draft[],
  reviewer: string,
  entry: StageEntry,
  isNew: (draft: Draft) => boolean,
): Draft[] {
  if (entry.leads) return visible.filter(({ lead }) => entry.leads?.includes(lead));
  const hasStage = ({ stages }: Draft): boolean => stages.some((stage) => stage.reviewer === reviewer);
  return visible.some(hasStage) ? visible.filter((draft) => hasStage(draft) || isNew(draft)) : visible;
}

function place(draft: Draft, reviewer: string, { after, before, leads: _, ...settings }: StageEntry): void {
  const index = draft.stages.findIndex((stage) => stage.reviewer === reviewer);
  const [inherited] = index < 0 ? [] : draft.stages.splice(index, 1);
  const fresh: Stage = { reviewer, report: `${reviewer}_review`, on: "any", maxIterations: draft.cap };
  const anchor = draft.stages.findIndex((stage) => stage.reviewer === (after ?? before));
  const unmoved = index < 0 ? draft.stages.length : index;
  draft.stages.splice(anchor < 0 ? unmoved : anchor + (after ? 1 : 0), 0, {
    ...fresh,
    ...inherited,
    ...settings,
  });
}
