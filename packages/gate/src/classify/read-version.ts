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
  encoding: string;
  /** What was taken out of `text`, for the languages that can tell. Undefined when line endings are mixed. */
  format: string | undefined;
}

/** The highlighters' patterns take quadratic time over such a run, and only a program would write one. */
const ENDLESS_RUN = /(?<![\w-])[\w-]{1000}|(?<!\s)\s{1000}/;

const UTF_16_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export function readVersion(bytes: Uint8Array): Version {
  if (bytes.length > MAX_BYTES) throw new Doubt("too large to compare");
  const encoding = UTF_16_MARKS[`${bytes[0]},${bytes[1]}`] ?? "utf-8";
  const saved = decode(bytes, encoding);
  if (saved === undefined || saved.includes("\0")) throw new Doubt("not UTF-8 or UTF-16 text");
  if (ENDLESS_RUN.test(saved)) throw new Doubt("a word or a gap too long to compare");
  const mark = saved.startsWith("\ufeff") ? "\ufeff" : "";
  const ending = saved.includes("\r\n") ? "\r\n" : "\n";
  const mixed = ending === "\r\n" && /(?<!\r)\n/.test(saved);
  const text = saved.slice(mark.length).replaceAll("\r\n", "\n");
  return { text, encoding, format: mixed ? undefined : mark + ending };
}

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
