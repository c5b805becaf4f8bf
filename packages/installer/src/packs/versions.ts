import { compareVersions, satisfies, validate } from "compare-versions";

export function isOlder(version: string, than: string): boolean {
  return validate(version) && validate(than) && compareVersions(version, than) < 0;
}

/** A tag, a path or `workspace:^` sets no bounds. */
export function isInRange(version: string, range: string): boolean {
  try {
    return satisfies(version, range);
  } catch {
    return true;
  }
}

/** Every release up to the next major. Below 1.0.0, a caret would stop at the next minor. */
export function rangeFrom(version: string): string {
  return version.startsWith("0.") ? `>=${version} <1.0.0` : `^${version}`;
}
