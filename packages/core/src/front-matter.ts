import { normalizeText } from "./markdown";
import { parseYamlHeader } from "./parse-yaml-header";

export type FrontMatterFault = "missing" | "unclosed" | "syntax" | "not-a-mapping" | "too-large";

export type FrontMatter =
  /** `header` is the YAML as written; it starts on line 2. */
  | { ok: true; data: Record<string, unknown>; header: string; body: string }
  | { ok: false; fault: FrontMatterFault; message: string; line: number };

const MAX_LENGTH = 100_000;
// gray-matter's time grows with the square of a run of blank lines.
const MAX_LINES = 2_000;
const MAX_VALUES = 10_000;

/** Reads YAML front matter. Never throws, and never evaluates anything. */
export function parseFrontMatter(source: string): FrontMatter {
  const text = normalizeText(source);
  // Only a bare fence gets through: after `---js`, gray-matter would run the header as code.
  const opening = /^---[ \t]*\n/.exec(text);
  if (!opening)
    return fault("missing", "the file must start with YAML front matter, under a line of only ---");
  const rest = text.slice(opening[0].length);
  const closing = /^---[ \t]*$/m.exec(rest);
  if (!closing) return fault("unclosed", "the front matter has no closing --- line");

  const header = rest.slice(0, closing.index);
  if (header.length > MAX_LENGTH || header.split("\n").length > MAX_LINES + 1) {
    return fault(
      "too-large",
      `the front matter has more than ${MAX_LENGTH} characters or ${MAX_LINES} lines`,
      2,
    );
  }
  let data: unknown;
  try {
    data = parseYamlHeader(header);
  } catch (error) {
    const { reason, message, mark } = error as Error & { reason?: string; mark?: { line: number } };
    return fault("syntax", `the front matter is not valid YAML: ${reason ?? message}`, (mark?.line ?? 0) + 1);
  }
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    return fault("not-a-mapping", "the front matter must be a list of `key: value` lines", 2);
  }
  if (isTooLarge(data)) {
    return fault(
      "too-large",
      `the front matter expands to more than ${MAX_VALUES} values or ${MAX_LENGTH} characters; remove its aliases`,
      2,
    );
  }
  const body = rest.slice(closing.index + closing[0].length + 1);
  return { ok: true, data: data as Record<string, unknown>, header, body };
}

function fault(kind: FrontMatterFault, message: string, line = 1): FrontMatter {
  return { ok: false, fault: kind, message, line };
}

/** Aliases are shared references, so a few lines can stand for billions of values. */
function isTooLarge(data: object): boolean {
  const values: unknown[] = [data];
  let length = 0;
  for (const value of values) {
    if (typeof value === "string") length += value.length;
    if (typeof value !== "object" || value === null) continue;
    for (const child of Object.values(value)) if (values.push(child) > MAX_VALUES) return true;
  }
  return length > MAX_LENGTH;
}

/** Writes a profile. Every value goes out as JSON, which YAML reads as the same value whatever it holds. */
export function writeFrontMatter(comment: string, data: Record<string, unknown>, body: string): string {
  const lines = Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${/^[a-z][\w-]*$/i.test(key) ? key : toYaml(key)}: ${toYaml(value)}`);
  return ["---", `# ${comment}`, ...lines, "---", "", body.trim(), ""].join("\n");
}

function toYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toYaml).join(", ")}]`;
  if (typeof value === "string" && isPlainWord(value)) return value;
  // JSON leaves these as they are, but YAML refuses them or reads them as line breaks.
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function isPlainWord(text: string): boolean {
  return /^[a-z][\w-]*( [\w-]+)?$/i.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text);
}
