import { chooseCommands, type Found } from "./commands/choose-commands";
import type { Part, Stack } from "./detection";
import type { CiCommand } from "./read/ci-commands";
import { countLanguages } from "./read/count-languages";
import type { Folder } from "./read/folder";
import { TOOLCHAINS } from "./toolchains";

export interface Inspection extends Part {
  folder: Folder;
  found: Found[];
  languages: Map<string, number>;
}

const ROOT_SAMPLE = 60;
const PART_SAMPLE = 6;

/** `parent` is the folder whose workspace lists this one, if any does. */
export async function inspectFolder(
  folder: Folder,
  ci: CiCommand[],
  parent?: Inspection,
): Promise<Inspection> {
  const languages = countLanguages(folder, folder.path === "." ? ROOT_SAMPLE : PART_SAMPLE);
  const local = ci.filter((command) => command.folder === folder.path);
  const all: (Found & { files: number })[] = [];
  for (const toolchain of TOOLCHAINS) {
    const manifest = folder.find(...toolchain.manifests);
    if (!manifest) continue;
    const outer = parent?.found.find(
      (found) => found.toolchain === toolchain && found.findings.members?.length,
    );
    const workspace = parent && outer && { folder: parent.folder, findings: outer.findings };
    const findings = await toolchain.read({ folder, manifest, workspace, ci: local.map(({ run }) => run) });
    if (!findings) continue;
    const files = toolchain.languages?.reduce((sum, name) => sum + (languages.get(name) ?? 0), 0) ?? 0;
    all.push({ toolchain, manifest, findings, files });
  }
  all.sort((a, b) => b.files - a.files);

  // A manifest with hardly any code behind it serves a side job, such as a Gemfile for the docs site.
  const most = all[0]?.files ?? 0;
  const found = all.filter(
    ({ toolchain, findings, files }) =>
      !toolchain.languages ||
      files >= most / 20 ||
      findings.members?.length ||
      (files > 0 && findings.tasks?.length),
  );
  const stack = found.filter(({ toolchain }) => toolchain.languages).map(stackOf);
  return {
    path: folder.path,
    folder,
    found,
    languages,
    stack,
    commands: chooseCommands(folder, found, local),
  };
}

function stackOf({ toolchain, findings: { stack = {} } }: Found): Stack {
  return {
    name: toolchain.name,
    frameworks: [],
    ...stack,
    version: plausible(stack.version),
    packageManagerVersion: plausible(stack.packageManagerVersion),
  };
}

/** A version file may hold anything, or link to anything, so only text that reads as a version is kept. */
function plausible(version: string | undefined): string | undefined {
  const shape =
    /^([<>=~^ ]*v?\d+(\.|$| |,)|lts\/|stable$|beta$|nightly|(ruby|pypy|temurin)-?\d)[\w .,<>=~^|*!/+-]*$/;
  return version && version.length <= 40 && shape.test(version) ? version : undefined;
}
