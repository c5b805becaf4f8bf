import { normalizeText } from "@squad/core";

/** Line ends and a byte order mark are no difference, nor is what a project's formatter does to JSON. */
export function sameContent(path: string, left: Buffer | string, right: Buffer | string): boolean {
  if (Buffer.isBuffer(left) && Buffer.isBuffer(right) && left.equals(right)) return true;
  const [a, b] = [normalizeText(left.toString()), normalizeText(right.toString())];
  if (a === b || !path.endsWith(".json")) return a === b;
  try {
    return JSON.stringify(JSON.parse(a)) === JSON.stringify(JSON.parse(b));
  } catch {
    return false;
  }
}

/** Gives new text the line ends of the file that it replaces. */
export function withLineEndsOf(model: Buffer | string | undefined, text: string): string {
  return model?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}
