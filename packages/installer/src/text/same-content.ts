import { normalizeText } from "@squad/core";

/** The text with no byte order mark, and with LF for every kind of line end. */
export function plainText(content: Buffer | string): string {
  return normalizeText(content.toString()).replaceAll("\r", "\n");
}

/** Line ends and a byte order mark are no difference, nor is what a project's formatter does to JSON. */
export function sameContent(path: string, left: Buffer | string, right: Buffer | string): boolean {
  if (Buffer.isBuffer(left) && Buffer.isBuffer(right) && left.equals(right)) return true;
  return left.toString() === right.toString() || essence(path, left) === essence(path, right);
}

/** Equal for the same content. */
export async function digestOf(path: string, content: Buffer): Promise<string> {
  const { createHash } = await import("node:crypto");
  return createHash("sha256").update(essence(path, content)).digest("hex").slice(0, 16);
}

function essence(path: string, content: Buffer | string): string {
  const text = plainText(content);
  try {
    return path.endsWith(".json") ? JSON.stringify(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}

/** Gives new text the line ends of the file that it replaces. A byte order mark would hide an agent, so it goes. */
export function withLineEndsOf(model: Buffer | undefined, text: string): string {
  return model?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}
