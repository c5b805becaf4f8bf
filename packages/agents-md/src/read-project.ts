import type { Stack } from "./detection";
import type { CiCommand } from "./read/ci-commands";
import { countLanguages } from "./read/count-languages";
import type { Folder } from "./read/folder";
import { unlessIgnored } from "./read/source-folders";
import type { Findings, Toolchain } from "./toolchain";
import { TOOLCHAINS } from "./toolchains";

export interface Found {
  toolchain: Toolchain;
  manifest: string;
  findings: Findings;
  /** How many of the sampled files are in its languages. */
  files: number;
}

/** The repository's root, or one of its parts. */
export interface Project {
  folder: Folder;
  /** The main ecosystem comes before the others. */
  found: Found[];
  stack: Stack[];
  languages: Map<string, number>;
  /** What CI runs in this folder. */
  ci: CiCommand[];
}

const ROOT_SAMPLE = 40;
const PART_SAMPLE = 4;

/** `parent` is the project whose workspace lists this folder, if any does. */
export async function readProject(folder: Folder, allCi: CiCommand[], parent?: Project): Promise<Project> {
  const languages = countLanguages(folder, folder.path === "." ? ROOT_SAMPLE : PART_SAMPLE);
  const ci = allCi.filter((command) => command.folder === folder.path);
  const all: Found[] = [];
  for (const toolchain of TOOLCHAINS) {
    const manifest = folder.find(...toolchain.manifests);
    if (!manifest) continue;
    const outer = parent?.found.find(
      (found) => found.toolchain === toolchain && found.findings.members?.length,
    );
    const workspace = parent && outer && { folder: parent.folder, findings: outer.findings };
    const findings = await toolchain.read({ folder, manifest, workspace, ci: ci.map(({ run }) => run) });
    const files = toolchain.languages?.reduce((sum, name) => sum + (languages.get(name) ?? 0), 0) ?? 0;
    if (findings) all.push({ toolchain, manifest, findings, files });
  }
  const weight = ({ findings, files }: Found): number => (findings.isExtension ? 0 : files);
  all.sort((a, b) => weight(b) - weight(a));

  // A manifest with hardly any code behind it serves a side job, such as a Gemfile for the docs site.
  const most = Math.max(...all.map(weight));
  const found = all.filter(
    ({ toolchain, findings, files }) =>
      !toolchain.languages ||
      files >= most / 20 ||
      findings.members?.length ||
      (files > 0 && findings.tasks?.length),
  );
  return {
    folder,
    found,
    languages,
    ci,
    stack: found.filter(({ toolchain }) => toolchain.languages).map((entry) => stackOf(entry, folder)),
  };
}

function stackOf({ toolchain, findings: { stack = {} } }: Found, folder: Folder): Stack {
  return {
    name: toolchain.name,
    frameworks: [],
    ...stack,
    lockfile: unlessIgnored(folder, stack.lockfile),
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
