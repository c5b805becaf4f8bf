import { describe, it } from "vitest";
import { copilotSdk, type Host } from "../../hosts";
import { reviewers } from "./reviewers";
import { stageFor } from "./scenario";
import { stages } from "./stages";
import { waysOut } from "./ways-out";

/** Runs the one table of scenarios on a real host. */
export function describeScenarios(host: Host): void {
  describe(`the loop on ${host.name}`, () => {
    for (const { name, on, vscode, run } of [...stages, ...reviewers, ...waysOut]) {
      if ((host !== copilotSdk || vscode) && (on?.(host) ?? true)) it(name, () => run(stageFor(host)));
    }
  });
}
