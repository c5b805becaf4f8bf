import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";

/** Both hosts drop a larger profile. */
export const MAX_FILE_BYTES = 1024 * 1024;

export interface FileText {
  /** Empty when the file was not read. */
  text: string;
  bytes: number;
  utf8: boolean;
  /** The system's error code, such as `ENOENT`. */
  error?: string;
}

/** Never throws, and never opens what could block or fill the memory: a pipe, a device, a huge file. */
export function readText(path: string): FileText {
  const unread = { text: "", bytes: 0, utf8: true };
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return { ...unread, error: stats ? "EFTYPE" : "ENOENT" };
    if (stats.size > MAX_FILE_BYTES) return { ...unread, bytes: stats.size };
    const text = readFileSync(path, "utf8");
    return { text, bytes: stats.size, utf8: !text.includes("\uFFFD") || isUtf8(readFileSync(path)) };
  } catch (error) {
    return { ...unread, error: (error as NodeJS.ErrnoException).code };
  }
}
