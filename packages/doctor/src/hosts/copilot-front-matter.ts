import { type FrontMatter, parseFrontMatter } from "@squad/core";

/** What our YAML parser lets through and Copilot's does not. Each gives an offset in the header, or -1. */
const REFUSED: [cause: string, find: (header: string) => number][] = [
  ["a line is indented with a tab", indentingTab],
  [
    "a key follows another's value on the same line",
    (header) => header.search(/^[\w-]+: +(?:'(?:[^'\n]|'')*'|"(?:[^"\\\n]|\\.)*"|\[[^\]\n]*\]) *[\w-]+:/m),
  ],
  ["it holds a control character", (header) => header.search(/[^\P{Cc}\t\n\r\u0085]/u)],
  ["it escapes half of a surrogate pair", (header) => header.search(/^[\w-]+: +".*(?<!\\)\\ud[89ab]/im)],
];

export function parseCopilotFrontMatter(source: string): FrontMatter {
  const parsed = parseFrontMatter(source);
  if (!parsed.ok) {
    // A value that starts with `!word` has a tag, which Copilot drops.
    if (!parsed.message.includes("unknown tag")) return parsed;
    return parseFrontMatter(source.replace(/^([\w-]+: +)!\w\S* /gm, "$1"));
  }
  for (const [cause, find] of REFUSED) {
    const offset = find(parsed.header);
    if (offset < 0) continue;
    const line = parsed.header.slice(0, offset).split("\n").length + 1;
    return { ok: false, fault: "syntax", line, message: `the front matter is not valid YAML: ${cause}` };
  }
  return parsed;
}

/** A tab is allowed within brackets or quotes, and there the text before it is incomplete. */
function indentingTab(header: string): number {
  let offset = 0;
  for (const entry of header.includes("\t") ? header.split(/^(?=[\w"'])/m) : []) {
    const tab = entry.search(/(?<=^-?)\t/m);
    if (tab >= 0 && parseFrontMatter(`---\n${entry.slice(0, tab)}\n---`).ok) return offset + tab;
    offset += entry.length;
  }
  return -1;
}
