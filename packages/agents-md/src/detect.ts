import { SquadError } from "@squad/core";
import { commandsBy, type Detection, KINDS } from "./detection";
import { findParts } from "./find-parts";
import { type Inspection, inspectFolder } from "./inspect-folder";
import { ciCommands } from "./read/ci-commands";
import { Folder } from "./read/folder";
import { generatedPaths } from "./read/generated-paths";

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
  const top = await inspectFolder(folder, ci);
  const size = ({ languages }: Inspection): number =>
    [...languages.values()].reduce((sum, count) => sum + count, 0);
  const parts = await findParts(top, ci);
  const largestFirst = parts.toSorted((a, b) => size(b) - size(a));

  const commands = commandsBy((kind) =>
    top.commands[kind].length > 0
      ? top.commands[kind]
      : largestFirst.flatMap(({ path, commands }) =>
          commands[kind].map((command) => ({ ...command, part: path })),
        ),
  );
  return {
    version: 1,
    commands,
    stack: top.stack,
    languages: mainLanguages(top, parts),
    parts: parts.map(({ path, stack, commands }) => ({ path, stack, commands })),
    generated: generatedPaths(
      folder,
      [top, ...parts].flatMap(({ found }) => found.flatMap(({ toolchain }) => toolchain.outputs ?? [])),
    ),
    notFound: KINDS.filter((kind) => commands[kind].length === 0),
    warnings: [...folder.warnings.values()],
  };
}

/** Those with a fair share of the whole, and the main one of each part that has a toolchain of its own. */
function mainLanguages(top: Inspection, parts: Inspection[]): string[] {
  const ranked = ({ languages }: Inspection): [string, number][] =>
    [...languages].sort((a, b) => b[1] - a[1]);
  const most = ranked(top)[0]?.[1] ?? 0;
  const common = ranked(top).filter(([, count]) => count >= most * MIN_LANGUAGE_SHARE);
  const foreign = parts.filter(({ stack }) => !top.stack.some(({ name }) => name === stack[0]?.name));
  return [
    ...new Set([...common, ...foreign.flatMap((part) => ranked(part).slice(0, 1))].map(([name]) => name)),
  ];
}
