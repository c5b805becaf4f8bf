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
    .toSorted((a, b) => size(b) - size(a))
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
  const commands = commandsBy((kind) => (own[kind].length > 0 ? own[kind] : fromParts(kind)));
  const outputs = [top, ...projects].flatMap(({ found }) =>
    found.flatMap(({ toolchain }) => toolchain.outputs ?? []),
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
function size({ languages }: Project): number {
  return Math.floor(Math.log([...languages.values()].reduce((sum, count) => sum + count, 1)));
}

/** Those with a fair share of the whole, and the main one of each part that has a toolchain of its own. */
function mainLanguages(top: Project, parts: Project[]): string[] {
  const ranked = ({ languages }: Project): [string, number][] => [...languages].sort((a, b) => b[1] - a[1]);
  const most = ranked(top)[0]?.[1] ?? 0;
  const common = ranked(top).filter(([, count]) => count >= most * MIN_LANGUAGE_SHARE);
  const foreign = parts.filter(({ stack }) => !top.stack.some(({ name }) => name === stack[0]?.name));
  return [
    ...new Set([...common, ...foreign.flatMap((part) => ranked(part).slice(0, 1))].map(([name]) => name)),
  ];
}
