import { SquadError } from "@squad/core";
import { chooseCommands } from "./commands/choose-commands";
import { taskExpander } from "./commands/expand-task";
import { type Command, commandsBy, type Detection, KINDS, type Kind } from "./detection";
import { findParts } from "./find-parts";
import { ciCommands } from "./read/ci-commands";
import { Folder } from "./read/folder";
import { generatedPaths } from "./read/generated-paths";
import { type Project, readProject } from "./read-project";

const MIN_LANGUAGE_SHARE = 0.1;
const SIDE_PART = /(^|[/_-])(e2e|tests?|testing|docs?|website|scripts?|tools?|tooling)($|[/_-])/i;

/** Reads the repository at `root`. It writes nothing and starts no process. */
export async function detect(root: string): Promise<Detection> {
  const folder = new Folder(root);
  if (!folder.stat(".")?.isDirectory()) {
    throw new SquadError("not-a-folder", `${root} is not a folder.`, {
      hint: "Pass the root of a repository.",
    });
  }
  const ci = await ciCommands(folder);
  const top = await readProject(folder, ci);
  const projects = await findParts(top, ci);
  const expand = taskExpander([top, ...projects]);
  const own = chooseCommands(top, expand);
  const parts = projects
    .toSorted((a, b) => importance(b) - importance(a))
    .map((project) => ({
      path: project.folder.path,
      stack: project.stack,
      commands: chooseCommands(project, expand),
    }));

  // When the only project lives in a subfolder, its commands are the repository's.
  const isSole = parts.length === 1 && top.stack.length === 0;
  const fromParts = (kind: Kind): Command[] =>
    parts.flatMap(({ path, commands }) =>
      commands[kind].map((command) => (isSole ? command : { ...command, part: path })),
    );
  // A line of CI that reaches into a part says less than that part's own command does.
  const reachesIn = ({ run, toolchain }: Command): boolean =>
    toolchain === "CI" && parts.some(({ path }) => `${run}/`.includes(` ${path}/`));
  const commands = commandsBy((kind) => {
    const [main] = own[kind];
    return !main || (reachesIn(main) && fromParts(kind).length > 0) ? fromParts(kind) : own[kind];
  });
  const outputs = [top, ...projects].flatMap(({ found }) =>
    found.flatMap(({ findings }) => findings.outputs ?? []),
  );
  return {
    version: 1,
    commands,
    stack: top.stack,
    languages: mainLanguages(top, projects),
    parts,
    generated: generatedPaths(folder, outputs),
    notFound: KINDS.filter((kind) => commands[kind].length === 0),
    warnings: [...folder.warnings.values()],
  };
}

/** The order of magnitude of its code, so that adding a file does not reorder the parts. */
function importance({ folder, languages }: Project): number {
  if (SIDE_PART.test(folder.path)) return -1;
  return Math.floor(Math.log([...languages.values()].reduce((sum, count) => sum + count, 1)));
}

/** Those with a fair share of the whole, and the main one of each part that has a toolchain of its own. */
function mainLanguages(top: Project, parts: Project[]): string[] {
  const ranked = ({ languages }: Project): string[] =>
    [...languages].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const most = Math.max(...top.languages.values());
  // Nearly every project has a few scripts.
  const common = ranked(top).filter(
    (name) => (top.languages.get(name) ?? 0) >= most * (name === "Shell" ? 1 : MIN_LANGUAGE_SHARE),
  );
  const foreign = parts
    .filter(({ stack }) => !top.stack.some(({ name }) => name === stack[0]?.name))
    .flatMap((part) => {
      const own = part.found.find(({ toolchain }) => toolchain.languages)?.toolchain.languages ?? [];
      return ranked(part).find((name) => own.includes(name)) ?? own.slice(0, 1);
    });
  return [...new Set([...common, ...foreign])];
}
