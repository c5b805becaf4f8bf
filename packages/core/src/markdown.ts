/** Drops what editors add on saving: a byte order mark and CRLF line ends. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** Removes what a terminal would act on, and keeps tabs and line breaks. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " ")).trim();
}

/** A code span that the text cannot close. */
export function codeSpan(text: string): string {
  const content = printable(text.replace(/[\r\n]+/g, " "));
  const ticks = backticksAround(content, 1);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${content}${padding}${ticks}`;
}

/** A fenced block that the text cannot close. */
export function codeBlock(text: string, language = ""): string {
  const fence = backticksAround(text, 3);
  return `${fence}${language}\n${text.replace(/\n$/, "")}\n${fence}`;
}

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(least, longest + 1));
}
