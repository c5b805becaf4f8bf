import { isUtf8 } from "node:buffer";

/** One file on both sides of a change. A side is undefined where the file does not exist. */
export interface FileVersions {
  path: string;
  before: Uint8Array | undefined;
  after: Uint8Array | undefined;
}

/** A larger source file is `code` without being tokenised. */
export const MAX_BYTES = 1024 * 1024;

/** Why a file cannot be compared. Its message is the reason that the user sees. */
export class Doubt extends Error {}

export interface Version {
  /** With LF line endings and no byte order mark. */
  text: string;
  /** What was taken out of `text`, for the languages that can tell. */
  format: string;
}

export function readVersion(bytes: Uint8Array): Version {
  if (bytes.length > MAX_BYTES) throw new Doubt("too large to compare");
  if (bytes.includes(0) || !isUtf8(bytes)) throw new Doubt("not UTF-8 text");
  const saved = new TextDecoder().decode(bytes);
  const text = saved.replaceAll("\r\n", "\n");
  const bom = bytes[0] === 0xef && bytes[1] === 0xbb;
  const endings = text.length === saved.length ? "lf" : /(?<!\r)\n/.test(saved) ? "mixed" : "crlf";
  return { text, format: bom ? `bom ${endings}` : endings };
}
