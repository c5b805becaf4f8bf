import { normalizeText, printable } from "@squad/core";

export interface ProseLine {
  /** As written, less any list marker. */
  text: string;
  /** Without emphasis, emoji codes and other decoration, and cut to a length that is cheap to match. */
  plain: string;
  indent: number;
  kind: "heading" | "item" | "row" | "text";
}

const MATCHED_LENGTH = 500;

/** The lines that a reviewer says in its own voice: not those in a code block, a quote or an HTML comment. */
export function proseLines(answer: string): ProseLine[] {
  const lines: ProseLine[] = [];
  let closer: RegExp | undefined;
  let inList = false;
  for (const line of printable(normalizeText(answer)).split("\n")) {
    const content = line.trim();
    const indent = line.replaceAll("\t", "    ").search(/\S/);
    const marker = /^(?:[-*+•]|\d{1,3}[.)])\s+/.exec(content)?.[0] ?? "";
    const text = content.slice(marker.length);
    const fence = /^(`{3,}(?=[^`]*$)|~{3,})/.exec(text.slice(0, MATCHED_LENGTH))?.[0];
    if (closer) {
      if (closer.test(content)) closer = undefined;
    } else if (fence) {
      closer = new RegExp(`^${fence}${fence[0]}*$`);
    } else if (text.startsWith("<!--")) {
      if (!text.includes("-->")) closer = /-->/;
    } else if (content && !/^(>|\[ \])/.test(text) && (indent < 4 || inList)) {
      inList = marker !== "" || (inList && indent > 0);
      const kind = marker ? "item" : text.startsWith("#") ? "heading" : text.startsWith("|") ? "row" : "text";
      const plain = text
        .slice(0, MATCHED_LENGTH)
        .replace(/[*`#]|(?<!\w)_+|_+(?!\w)|(?<!\S):[a-z_]+:|^\[x\]/g, "");
      lines.push({ text, plain: plain.replace(/\s+/g, " ").trim(), indent, kind });
    }
  }
  return lines;
}
