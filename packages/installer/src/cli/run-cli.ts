import { statSync } from "node:fs";
import { SquadError, suggest } from "@squad/core";
import { version } from "../../package.json";
import type { Input } from "./command";
import { COMMANDS } from "./command-table";
import type { Context } from "./context";
import { describeError } from "./describe-error";
import { commandHelp, overview } from "./help";
import { parseInput, usageError } from "./parse-input";

/** Runs one command line, and gives its exit code. */
export async function runCli(argv: string[], contextIn: (cwd?: string) => Context): Promise<number> {
  let context = contextIn();
  const [name, ...rest] = commandFirst(argv);
  try {
    if (name === undefined || ["help", "--help", "-h"].includes(name)) {
      context.out(overview(context));
      return 0;
    }
    if (name === "--version") {
      context.out(version);
      return 0;
    }
    const row = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
    if (!row) throw usageError(`"${name}" is not a command. ${suggest(name, Object.keys(COMMANDS))}`);

    const command = (await row.load()).default;
    const input = parseInput(rest, command);
    context = contextIn(input.flags.cwd);
    if (input.flags.help) {
      context.out(commandHelp(name, command, context));
      return 0;
    }
    if (!statSync(context.cwd, { throwIfNoEntry: false })?.isDirectory()) {
      throw new SquadError("no-folder", `--cwd names ${context.cwd}, which is not a folder.`);
    }
    return await command.run(input as Input, context);
  } catch (error) {
    const { text, exitCode } = describeError(error);
    context.err(text);
    return exitCode;
  }
}

/** Allows `squad --cwd dir sync` and `squad help sync`, as git does. */
function commandFirst(argv: string[]): string[] {
  const [first = "", second] = argv;
  if (first === "help" && second) return [second, "--help"];
  const skipped = first === "--cwd" ? 2 : first.startsWith("--cwd=") ? 1 : 0;
  return argv.length > skipped ? [...argv.slice(skipped, skipped + 1), ...argv.toSpliced(skipped, 1)] : argv;
}
