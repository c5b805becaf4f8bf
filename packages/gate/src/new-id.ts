/** Sorts by time. Loading `node:crypto` for this would cost every hook call several milliseconds. */
export function newId(time: number): string {
  return `${time.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}
