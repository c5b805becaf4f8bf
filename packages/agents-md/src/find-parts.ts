import type { CiCommand } from "./read/ci-commands";
import type { Folder } from "./read/folder";
import { memberFolders } from "./read/member-folders";
import { sourceFolders } from "./read/source-folders";
import { type Project, readProject } from "./read-project";
import { TOOLCHAINS } from "./toolchains";

const OWNING_MANIFESTS = TOOLCHAINS.flatMap(({ ownsSubfolders, manifests }) =>
  ownsSubfolders ? manifests : [],
);
const MAX_PARTS = 100;
const MAX_SEARCHED = 300;
const NOT_A_PART =
  /(^|\/)(examples?([-_][^/]*)?|[^/]*[-_]examples?|samples?|fixtures?|templates?|playgrounds?|bench(es|marks?)?|__\w+__)(\/|$)/i;
const SUPPORT =
  /^((.*[-_])?tests?|spec|e2e|scripts?|tools?|hack|ci|contrib|fuzz|requirements|support|misc|assets|android|ios|macos|linux|windows)$/i;

/** The members of the root's workspaces, then projects up to two levels down that stand by themselves. */
export async function findParts(root: Project, ci: CiCommand[]): Promise<Project[]> {
  const patterns = root.found.flatMap(({ findings }) => findings.members ?? []);
  const members = new Set(memberFolders(root.folder, patterns).filter(({ path }) => !NOT_A_PART.test(path)));
  const owners = root.found.map(({ toolchain }) => toolchain).filter(({ ownsSubfolders }) => ownsSubfolders);
  const manifests = TOOLCHAINS.flatMap((toolchain) =>
    toolchain.languages && !owners.includes(toolchain) ? toolchain.manifests : [],
  );

  const folders = [...members].filter((folder) => folder !== root.folder);
  const search = (parent: Folder): Folder[] =>
    sourceFolders(parent).filter(
      (folder) =>
        !members.has(folder) &&
        !NOT_A_PART.test(folder.path) &&
        !SUPPORT.test(folder.path.split("/").at(-1) ?? ""),
    );
  const queue = search(root.folder);
  for (const [index, folder] of queue.entries()) {
    if (index === MAX_SEARCHED) break;
    if (folder.has(...manifests)) folders.push(folder);
    // A solution or a build file speaks for the projects below it.
    if (!folder.path.includes("/") && !folder.has(...OWNING_MANIFESTS)) queue.push(...search(folder));
  }

  if (folders.length > MAX_PARTS) {
    root.folder.warnings.set("", `Only the first ${MAX_PARTS} of ${folders.length} parts were read`);
  }
  const parts: Project[] = [];
  for (const folder of folders.slice(0, MAX_PARTS)) {
    parts.push(await readProject(folder, ci, members.has(folder) ? root : undefined));
  }
  // A manifest with no code behind it only pins a tool.
  return parts.filter(
    ({ folder, stack, found }) =>
      stack.length > 0 && (members.has(folder) || found.some(({ files }) => files > 0)),
  );
}
