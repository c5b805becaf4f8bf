import type { Report } from "../diagnose";

/** Also escapes what JSON allows and a terminal or GitHub Actions would act on. The values are unchanged. */
export function formatJson(report: Report): string {
  return JSON.stringify(report, null, 2).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
