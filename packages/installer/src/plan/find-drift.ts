import { join } from "node:path";
import type { Problem, Team } from "@squad/core";
import type { Context } from "../cli/context";
import type { Site } from "../disk/site";
import type { Blocked, Change } from "./plan";
import { planSync } from "./plan-sync";
import { readState } from "./read-state";
import { refuseDowngrades } from "./version-moves";

/** Doctor has a rule of its own for a hook file that cannot be read. */
const OBSTACLES: Record<Exclude<Blocked["reason"], "unreadable">, string> = {
  foreign: "This file is in the way of one that Squad would write.",
  rival: "A host would take this file for one of the team's agents.",
  dropped: "This file is edited, but no longer part of the team.",
  "not-utf8": "This file is not UTF-8 text, so it cannot be merged.",
  conflict: "The edits in this file conflict with its new text.",
};

/** The team, and what `sync --check` would fail on, by absolute path. Throws what `sync` would, and writes nothing. */
export async function findDrift(site: Site, context: Context): Promise<{ team: Team; drift: Problem[] }> {
  const state = await readState(site, context);
  refuseDowngrades(site, context, state);
  const { changes, blocked } = await planSync(site, state, () => undefined);
  const drift = [
    ...changes
      .filter(({ kind }) => kind !== "internal")
      .map((change) => [change.path, fault(change)] as const),
    ...blocked.flatMap(({ path, reason }) =>
      reason === "unreadable" ? [] : [[path, OBSTACLES[reason]] as const],
    ),
  ];
  return {
    team: state.team,
    drift: drift.map(([path, message]) => ({ file: join(site.root, path), message })),
  };
}

function fault({ before, after }: Change): string {
  if (after === undefined) return "This file is no longer part of the team.";
  return before ? "This file is out of date." : "This file is missing.";
}
