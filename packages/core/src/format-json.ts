const LINE_WIDTH = 80;

/** Lays JSON out as Prettier would: a list of plain values stays on one line if it fits. */
export function layOutJson(value: unknown, step = "  "): string {
  // JSON has no line break within a string, so each match is a real list. One of over 30 cannot fit.
  return JSON.stringify(value, null, step).replace(/^.*\[(?:\n\s*".{0,80}){1,30}\n\s*\],?$/gm, (list) => {
    const folded = list.replace(/,\n\s*/g, ", ").replace(/\n\s*/g, "");
    return folded.length > LINE_WIDTH ? list : folded;
  });
}

export function formatJson(value: unknown): string {
  return `${layOutJson(value)}\n`;
}
