import { AGENT_NOTES_HEADING } from "@squad/core";
import type { Detection } from "../detection";
import { blockLines } from "./block-lines";
import { findBlock, withMarkers } from "./markers";
import { fingerprint, mergeEdits } from "./merge-edits";

const TEAM_SECTIONS = `## Naming and architecture

<!-- The team's rules that the code does not show: naming, layers, what may import what. -->

${AGENT_NOTES_HEADING}

<!-- Agents keep this section: one line for each lasting fact that cost time to learn. Delete what is no longer true. -->
`;

/**
 * The new text of AGENTS.md. With `existing`, only the managed block changes, and the text comes back
 * identical when the block is current.
 */
export function renderAgentsMd(detection: Detection, existing = ""): string {
  const fresh = blockLines(detection);
  const prints = fresh.filter(Boolean).map(fingerprint);
  const block = findBlock(existing);
  const eol = existing.slice(block?.start).match(/\r?\n/)?.[0] ?? "\n";

  if (block) {
    const lines = mergeEdits(fresh, block.lines, block.prints);
    const isCurrent =
      lines.filter(Boolean).join("\n") === block.lines.filter(Boolean).join("\n") &&
      `${prints}` === `${block.prints}`;
    if (isCurrent) return existing;
    return (
      existing.slice(0, block.start) +
      withMarkers(lines, prints).join("\n").replaceAll("\n", eol) +
      existing.slice(block.end)
    );
  }

  const text = withMarkers(fresh, prints).join(eol) + eol;
  if (existing.trim() === "")
    return `${existing}# AGENTS.md${eol}${eol}${text}${eol}${TEAM_SECTIONS.replaceAll("\n", eol)}`;
  return existing + (existing.endsWith("\n") ? "" : eol) + eol + text;
}
