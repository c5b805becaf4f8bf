import { dig, strings, table } from "./data";
import type { Folder } from "./folder";

/** The version in a file such as `.nvmrc`, or else the tool's line in `.tool-versions` or mise's config. */
export async function pinnedVersion(
  folder: Folder,
  tools: string[],
  ...files: string[]
): Promise<string | undefined> {
  const own = folder.text(folder.find(...files)).match(/^[^#\s]+/m)?.[0];
  if (own) return own;
  const listed = folder
    .text(folder.find(".tool-versions"))
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const mise = table(dig(await folder.data(folder.find("mise.toml", ".mise.toml")), "tools"));
  return (
    listed.find(([tool = ""]) => tools.includes(tool))?.[1] ?? tools.flatMap((tool) => strings(mise[tool]))[0]
  );
}
