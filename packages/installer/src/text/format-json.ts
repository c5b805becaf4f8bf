const SHORT_LIST = 60;

/** For a file that people edit. A short list stays on one line, where a formatter would put it. */
export function layOutJson(value: unknown, step = "  "): string {
  // JSON has no line break within a string, so each match is a real list of plain values.
  return JSON.stringify(value, null, step).replace(/\[(?:\n\s*"(?:[^"\\]|\\.)*",?)+\n\s*\]/g, (list) => {
    const folded = list.replace(/,\n\s*/g, ", ").replace(/\n\s*/g, "");
    return folded.length > SHORT_LIST ? list : folded;
  });
}

export function formatJson(value: unknown): string {
  return `${layOutJson(value)}\n`;
}
