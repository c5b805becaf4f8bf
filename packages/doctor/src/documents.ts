import type { Profile } from "./profile";

/** Whether a file is one that any folder may have, such as a README. */
export function isCustomary(relativePath: string): boolean {
  return /(^|\/)(readme|index|changelog|contributing|license|agents|claude)\b[^/-]*$/i.test(relativePath);
}

/**
 * Whether a Markdown file was never meant to be an agent, so that dropping it is no error. It has none of an
 * agent's keys, and its name sets it apart: it is in a subfolder, in capitals, or lacks the suffix of its neighbours.
 */
export function isDocument(
  { file, frontMatter, data }: Profile,
  relativePath: string,
  amongSuffixed: boolean,
): boolean {
  if (!frontMatter || relativePath.endsWith(".agent.md")) return false;
  if (!amongSuffixed && !/\/|^[A-Z\d_-]{4,}\.md$/.test(relativePath) && !isCustomary(relativePath))
    return false;
  if (frontMatter.ok) return !["name", "description", "tools"].some((key) => key in data);
  return (
    frontMatter.fault === "missing" &&
    !/^[^\w\n]*description:/m.test(file.text.slice(0, 500).replaceAll("\0", ""))
  );
}
