import { codeSpan } from "@squad/core";

/** Names some files in a sentence, and counts the rest. */
export function listPaths(files: { path: string }[], most = 10): string {
  const named = files.slice(0, most).map(({ path }) => codeSpan(path));
  return named.join(", ") + (files.length > most ? ` and ${files.length - most} more` : "");
}
