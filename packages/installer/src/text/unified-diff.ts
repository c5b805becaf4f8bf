import { normalizeText } from "@squad/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

const MAX_CHANGED_LINES = 2_000;

export function unifiedDiff(path: string, before: string | undefined, after: string | undefined): string {
  const name = (text: string | undefined): string => (text === undefined ? "/dev/null" : path);
  const [old, next] = [normalizeText(before ?? ""), normalizeText(after ?? "")];
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_CHANGED_LINES };
  const patch = createTwoFilesPatch(name(before), name(after), old, next, undefined, undefined, options);
  return patch?.trimEnd() ?? `${path}: more than ${MAX_CHANGED_LINES} lines differ.`;
}
