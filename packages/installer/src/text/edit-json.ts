import { layOutJson } from "@squad/core";
import { createScanner, type Node, parseTree } from "jsonc-parser";

// jsonc-parser's own `modify` reformats the lines around an edit. These edits leave every other byte alone,
// and `removeValue` exactly undoes `addValue`. The text must be valid JSON, with or without comments.

export type JsonPath = readonly (string | number)[];

/** Adds the key, or appends to the list, that the path ends in. Missing objects on the way are made. */
export function addValue(text: string, path: JsonPath, value: unknown): string {
  const key = path.at(-1) as string | number;
  const container = nodeAt(text, path.slice(0, -1));
  if (!container)
    return addValue(text, path.slice(0, -1), typeof key === "number" ? [value] : { [key]: value });

  const last = container.children?.at(-1);
  const [open, close] = [container.offset + 1, endOf(container) - 1];
  const inner = text.slice(open, close);
  const inline = last ? !inner.includes("\n") : path.length > 1 && !text.trim().includes("\n");
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newline = (text.includes("\r\n") ? "\r\n" : "\n") + indentAt(text, container.offset);
  const label = typeof key === "number" ? "" : `${JSON.stringify(key)}: `;
  const item = inline
    ? `${last ? " " : ""}${label}${JSON.stringify(value)}`
    : `\n${label}${layOutJson(value, step)}`.replaceAll("\n", newline + step);

  if (!inner.trim()) return splice(text, open, close, inline ? item : item + newline);
  const end = open + inner.trimEnd().length;
  if (!last) return splice(text, end, end, item);
  if (commaAfter(text, last) !== undefined) return splice(text, end, end, `${item},`);
  return splice(splice(text, end, end, item), endOf(last), endOf(last), ",");
}

export function removeValue(text: string, path: JsonPath): string {
  const value = nodeAt(text, path) as Node;
  const item = value.parent?.type === "property" ? value.parent : value;
  const { children = [], offset } = item.parent as Node;
  const previous = children[children.indexOf(item) - 1];
  const gap = text.slice(previous ? endOf(previous) : offset, item.offset);
  const endsComment = /\/\/.*\s*$/.test(gap) && /^[ \t,]*[^\s,]/.test(text.slice(endOf(item)));
  const start = item.offset - (endsComment ? 0 : gap.length - gap.trimEnd().length);

  const own = commaAfter(text, item);
  if (own !== undefined) return splice(splice(text, own, own + 1), start, endOf(item));
  const without = splice(text, start, endOf(item));
  const earlier = previous && commaAfter(text, previous);
  return earlier === undefined ? without : splice(without, earlier, earlier + 1);
}

/** The white space inside an object or list that holds nothing else, not even a comment. */
export function blankInside(text: string, path: JsonPath): string | undefined {
  const node = nodeAt(text, path);
  const inner = node && text.slice(node.offset + 1, endOf(node) - 1);
  return inner?.trim() ? undefined : inner;
}

export function replaceInside(text: string, path: JsonPath, inner: string): string {
  const node = nodeAt(text, path) as Node;
  return splice(text, node.offset + 1, endOf(node) - 1, inner);
}

/** Of two equal keys the last counts, as it does for every reader of the file. */
function nodeAt(text: string, path: JsonPath): Node | undefined {
  const root = parseTree(text.replace(/^\uFEFF/, " "), [], { allowTrailingComma: true });
  return path.reduce<Node | undefined>(
    (node, key) =>
      typeof key === "number"
        ? node?.children?.[key]
        : node?.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1],
    root,
  );
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function splice(text: string, start: number, end: number, inserted = ""): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
