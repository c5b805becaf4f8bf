import { normalizeText, printable } from "@squad/core";

export interface ProseLine {
  /** As written, less any list marker. */
  text: string;
  /** Without emphasis, emoji codes and other decoration, and cut to a length that is cheap to match. */
  plain: string;
  indent: number;
  /** Markdown counts text right below a quote as part of it, though its writer may not have meant that. */
  kind: "heading" | "item" | "row" | "text" | "below-quote";
}

const MATCHED_LENGTH = 500;
const LIST_MARKER = /^(?:[-*+•]|\d{1,3}[.)])\s+/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const HTML_OPENER = /^<(?:!--|(blockquote|pre|code)\b)/i;
const DECORATION = /[*`#]|(?<!\w)_+|_+(?!\w)|(?<!\S):[a-z_]+:|^\[x\]/g;
/** Emphasis alone can set a label apart, and is about to be dropped. */
const STRESSED_LABEL =
  /^([^\p{L}]*(?:(?:\*\*|__)(?:[Cc]ritical|[Mm]inor)(?:\*\*|__)|CRITICAL(?= [a-z`])))(?= +[\p{L}`])/u;

/** The lines that a reviewer says in its own voice: not those in a code block, a quote or an HTML comment. */
export function proseLines(answer: string): ProseLine[] {
  const lines: ProseLine[] = [];
  let closer: RegExp | undefined;
  let inList = false;
  let inQuote = false;
  for (const line of printable(normalizeText(answer)).split("\n")) {
    const content = line.trim();
    if (closer) {
      if (closer.test(content)) closer = undefined;
      continue;
    }
    const indent = line.replaceAll("\t", "    ").search(/\S/);
    const text = content.replace(LIST_MARKER, "");
    const start = text.slice(0, MATCHED_LENGTH);
    const kind: ProseLine["kind"] = text !== content ? "item" : kindOf(text, inQuote);
    inQuote = text.startsWith(">") || (text !== "" && kind === "below-quote");

    const fence = FENCE.exec(start)?.[0];
    const html = HTML_OPENER.exec(start);
    if (fence) {
      closer = new RegExp(`^${fence}${fence[0]}*$`);
    } else if (html) {
      const end = new RegExp(html[1] ? `</${html[1]}>` : "-->", "i");
      if (!end.test(text)) closer = end;
    } else if (text && !/^(>|\[ \])/.test(text) && (indent < 4 || inList)) {
      inList = kind === "item" || (inList && indent > 0);
      const plain = start.replace(STRESSED_LABEL, "$1:").replace(DECORATION, "");
      lines.push({ text, plain: plain.replace(/\s+/g, " ").trim(), indent, kind });
    }
  }
  return lines;
}

function kindOf(text: string, inQuote: boolean): ProseLine["kind"] {
  if (text.startsWith("#")) return "heading";
  if (text.startsWith("|")) return "row";
  return inQuote ? "below-quote" : "text";
}
