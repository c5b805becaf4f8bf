import type { Layer } from "./manifest";
import { type Problem, SquadError } from "./squad-error";

export interface OrderedLayer extends Layer {
  /** The files of this layer and of everything that it extends. */
  lineage: Set<string>;
}

/** A problem with one entry of a manifest. The message goes on from the entry's name. */
export function problemAt({ file, lineOf }: Layer, path: string[], message: string): Problem {
  return { file, line: lineOf?.(path), message: `${path.join(".")} ${message}` };
}

/** Puts every pack after the packs that it extends, once, and the config last. */
export function orderLayers(config: Layer, packs: Record<string, Layer>): OrderedLayer[] {
  const ordered = new Map<Layer, OrderedLayer>();

  function visit(layer: Layer, trail: string[]): OrderedLayer {
    const known = ordered.get(layer);
    if (known) return known;
    const parents = (layer.manifest.extends ?? []).map((name) => {
      if (trail.includes(name)) {
        const cycle = [...trail.slice(trail.indexOf(name)), name].join(" extends ");
        throw new SquadError("pack-cycle", `Packs extend each other in a cycle: ${cycle}.`, {
          hint: `Remove "${name}" from "extends" in ${layer.file}.`,
        });
      }
      const parent = Object.hasOwn(packs, name) && packs[name];
      if (!parent) {
        throw new SquadError("missing-pack", `${layer.file} extends ${name}, which is not installed.`, {
          hint: `Check its spelling. If that is right, add it to the project's dependencies or, with no package.json, run: npx ${name} sync`,
        });
      }
      return visit(parent, [...trail, name]);
    });
    const result = { ...layer, lineage: new Set([layer.file, ...parents.flatMap((p) => [...p.lineage])]) };
    ordered.set(layer, result);
    return result;
  }

  visit(config, []);
  return [...ordered.values()];
}
