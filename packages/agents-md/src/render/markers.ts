import { SquadError } from "@squad/core";

const FORMAT = 1;
const BEGIN = `<!-- squad:begin v${FORMAT} Refreshed by Squad's agents-md command. A line that you edit or add is kept. -->`;

// An editor may wrap a marker. Past its first line it then holds only plain words.
const MARKER = / {0,3}<!--\s+squad:(begin|end)\b(.*?|[\w\s'.-]{0,2000}?)-->/y;

const CONFLICT = /^(<{7}|>{7}) /m;

export interface Block {
  /** Offsets of the first marker's start and the second marker's end. */
  start: number;
  end: number;
  /** What lies between the markers. A wrapped item is one entry, and a blank line is empty. */
  lines: string[];
  /** The fingerprints of the lines that were generated last time. */
  prints: string[];
}

export function withMarkers(lines: string[], prints: string[]): string[] {
  return [BEGIN, "", ...lines, "", `<!-- squad:end ${prints.join(" ")} -->`];
}

export function findBlock(text: string): Block | undefined {
  const markers = markersIn(text);
  const [begin, end] = markers;
  if (!begin) return undefined;
  if (CONFLICT.test(text.slice(begin.start, markers.at(-1)?.end))) {
    throw new SquadError("conflict", "The block in AGENTS.md has an unresolved merge conflict.", {
      hint: "Resolve it, keeping one squad:end line, and run the command again.",
    });
  }
  if (markers.length !== 2 || begin.word !== "begin" || end?.word !== "end") {
    const found = markers.slice(0, 5).map(({ word, line }) => `squad:${word} on line ${line}`);
    throw new SquadError(
      "broken-block",
      `AGENTS.md needs one squad:begin marker and then one squad:end, but has ${found.join(", ")}.`,
      {
        hint: "Restore the missing marker, or delete the block with its markers, and run the command again.",
      },
    );
  }
  if (Number(begin.rest.match(/^\s+v(\d+)/)?.[1]) > FORMAT) {
    throw new SquadError("newer-block", "A newer Squad wrote the block in AGENTS.md.", {
      hint: "Upgrade Squad.",
    });
  }
  // A formatter may wrap an item, and its indented lines then belong to it, unless they start a list.
  const lines = text
    .slice(begin.end, end.start)
    .replace(/\r\n?/g, "\n")
    .split(/(?<=\n)\n|\n(?![ \t]+(?![*+-]\s)\S)/);
  return {
    start: begin.start,
    end: end.end,
    lines: lines.map((line) => (line.trim() ? line : "")),
    prints: end.rest.match(/\w+/g) ?? [],
  };
}

interface Marker {
  word: string;
  rest: string;
  line: number;
  start: number;
  end: number;
}

/** A marker in a code fence is an example. A fence that never closes hides nothing, or a block added below it would be lost. */
function markersIn(text: string): Marker[] {
  const markers: Marker[] = [];
  let fence: { run: string; markersBefore: number } | undefined;
  let offset = text.startsWith("\uFEFF") ? 1 : 0;
  for (const [index, line] of text
    .slice(offset)
    .split(/\n|\r(?!\n)/)
    .entries()) {
    MARKER.lastIndex = offset;
    const [marker, word, rest = ""] = MARKER.exec(text) ?? [];
    const [, run, after = ""] = line.match(/^ {0,3}(`{3,}|~{3,})(.*)/) ?? [];
    if (marker && word) {
      markers.push({ word, rest, line: index + 1, start: offset, end: offset + marker.length });
    } else if (run && !fence && !after.includes("`")) {
      fence = { run, markersBefore: markers.length };
    } else if (fence && run?.startsWith(fence.run) && !after.trim()) {
      markers.length = fence.markersBefore;
      fence = undefined;
    }
    offset += line.length + 1;
  }
  return markers;
}
