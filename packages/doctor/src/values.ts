/** Readers for values from YAML and JSON, which may be of any type. */

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapping(value: unknown): Record<string, unknown> {
  return isMapping(value) ? value : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function text(value: unknown): string {
  return isText(value) ? value : "";
}

/** The strings of a list, or a lone string as a list. */
export function texts(value: unknown): string[] {
  return isText(value) ? [value] : list(value).filter(isText);
}
