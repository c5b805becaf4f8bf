// A manifest can hold any shape. These read a value of the wrong shape as an absent one.

export function table(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

/** Follows a dotted path. */
export function dig(value: unknown, path: string): unknown {
  return path.split(".").reduce((inner, key) => table(inner)[key], value);
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

/** One string, or the strings of a list. */
export function strings(value: unknown): string[] {
  return list(value).filter((item) => typeof item === "string");
}

export function string(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** The first group of every match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? "");
}
