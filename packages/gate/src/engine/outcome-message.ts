import { oneLine } from "@squad/core";
import { reportFolder } from "../runs/reports";
import { openRejections, type Run } from "../runs/run";
import { restoreCommand } from "./notes";
import type { Scene } from "./scene";

// What the gate says to the user.

const SHOWN_FINDINGS = 10;
const FINDING_LENGTH = 300;

export function outcomeMessage(scene: Scene, run: Run): string {
  const findings = (run.outcome === "abandoned" ? [] : openRejections(run)).flatMap(({ name, critical }) =>
    critical.map((finding) => `- Critical (${name}): ${oneLine(finding).slice(0, FINDING_LENGTH)}`),
  );
  const folder = reportFolder(run);
  return [
    `Squad: ${run.outcome}. ${run.reason}`,
    ...findings.slice(0, SHOWN_FINDINGS),
    findings.length > SHOWN_FINDINGS && `- and ${findings.length - SHOWN_FINDINGS} more`,
    scene.chat.turn.damage !== undefined &&
      `To undo what the reviewer changed: ${restoreCommand(scene, run)}`,
    folder && `Reports: ${folder}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function reminder({ outcome, lead }: Run): string {
  return `Squad: an earlier change is still ${outcome}. Ask ${lead} to finish its review, or waive it by writing \`squad: skip review\`.`;
}
