import { join } from "node:path";
import type { Problem, Team } from "@squad/core";
import type { Context } from "../cli/context";
import type { Site } from "../disk/site";
import type { Blocked, Change } from "./plan";
import { planSync } from "./plan-sync";
import { readState } from "./read-state";

const OBSTACLES: Record<Blocked["reason"], string> = {
  foreign: "This file is in the way of one that Squad would write.",
  rival: "A host would take this file for one of the team's agents.",
  dropped: "This file is edited, but no longer part of the team.",
  "not-utf8": "This file is not UTF-8 text, so it cannot be merged.",
  conflict: "The edits in this file conflict with its new text.",
};

/** The team, and what `sync --check` would fail on, by absolute path. Throws what `sync` would, and writes nothing. */
export async function findDrift(site: Site, context: Context): Promise<{ team: Team; drift: Problem[] }> {
  const state = await readState(site, context);
  const { changes, blocked } = await planSync(site, state, () => undefined);
  const drift = [
    ...changes
      .filter(({ kind }) => kind !== "internal")
      .map((change) => [change.path, fault(change)] as const),
    ...blocked.map(({ path, reason }) => [path, OBSTACLES[reason]] as const),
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
