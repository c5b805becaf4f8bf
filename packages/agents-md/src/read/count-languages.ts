import { LANGUAGES } from "../languages";
import type { Folder } from "./folder";
import { sourceFolders } from "./source-folders";

const BY_EXTENSION = new Map(
  Object.entries(LANGUAGES).flatMap(([name, { extensions }]) =>
    extensions.split(" ").map((extension) => [extension, name] as const),
  ),
);

const TOOL_CONFIG = /^\.|\.(config|conf|min)\.|^(setup|noxfile|conf)\.py$|^Package(@.*)?\.swift$/;

/**
 * Counts source files by language in a sample of about `budget` folders. Each subfolder gets a share
 * of the budget, so a wide tree is sampled across and a narrow one (`src/main/java/…`) to its depth.
 */
export function countLanguages(folder: Folder, budget: number): Map<string, number> {
  const counts = new Map<string, number>();
  const visit = (current: Folder, allowance: number): number => {
    const files = current.files();
    for (const file of files) {
      const language = BY_EXTENSION.get(file.slice(file.lastIndexOf(".") + 1));
      if (language && !TOOL_CONFIG.test(file)) counts.set(language, (counts.get(language) ?? 0) + 1);
    }
    const children = sourceFolders(current);
    // A folder that only leads to one or two others holds no code to sample, so it is free.
    let used = children.length > 0 && children.length < 3 && files.length === 0 ? 0 : 1;
    for (const [index, child] of children.entries()) {
      if (used >= allowance) break;
      used += visit(child, Math.ceil((allowance - used) / (children.length - index)));
    }
    return used;
  };
  visit(folder, budget);
  return counts;
}
