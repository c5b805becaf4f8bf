import { lineStart } from "../span";

/** For `//` and block comments: whether the first difference lies where none of them can be open or begin. */
export function isPlainlyCode(old: string, now: string): boolean {
  let offset = 0;
  while (offset < old.length && old[offset] === now[offset]) offset++;
  const head = old.slice(0, offset);
  const opener = head.lastIndexOf("/*");
  if (opener >= 0 && !head.includes("*/", opener + 2)) return false;
  if (/\/\/|#|[/{]$/.test(head.slice(lineStart(head, offset)))) return false;
  const next = [old, now].map((text) => text.slice(offset).trimStart().slice(0, 2));
  return next[0]?.[0] !== next[1]?.[0] && !next.some((start) => /^(?:#|\{?\/)/.test(start));
}
