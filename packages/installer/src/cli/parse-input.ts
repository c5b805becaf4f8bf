import { parseArgs } from "node:util";
import { SquadError, suggest } from "@squad/core";
import type { Command, Flags, Input } from "./command";

export const COMMON_FLAGS = {
  cwd: { value: "dir", description: "Run as if started in this folder" },
  help: { description: "Show this help" },
} as const satisfies Flags;

export function parseInput(argv: string[], command: Command): Input<typeof COMMON_FLAGS> {
  const flags: Flags = { ...command.flags, ...COMMON_FLAGS };
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false }]) => [
      name,
      {
        type: value ? ("string" as const) : ("boolean" as const),
        multiple,
        ...(name === "help" && { short: "h" }),
      },
    ]),
  );
  // Not strict, so that the refusals below can offer the flag that was meant.
  const { values, positionals, tokens } = parseArgs({ args: argv, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(flags, name)) {
      const known = Object.keys(flags).map((flag) => `--${flag}`);
      throw usageError(`${rawName} is not a flag of this command. ${suggest(rawName, known)}`);
    }
    const expected = flags[name]?.value;
    if (!expected && value !== undefined) throw usageError(`${rawName} takes no value.`);
    if (expected && (!value || (!inlineValue && value.startsWith("-")))) {
      throw usageError(`${rawName} needs a value: ${rawName} <${expected}>.`);
    }
  }
  if (!values.help) {
    const hint = values.paths ? "Put the glob in quotes, or the shell expands it." : undefined;
    checkCount(positionals, command.args ?? [], hint);
  }
  return { flags: values, args: positionals };
}

function checkCount(given: string[], declared: string[], hint?: string): void {
  const missing = declared[given.length];
  if (missing?.startsWith("<")) throw usageError(`The argument ${missing} is missing.`);
  if (given.length > declared.length && !declared.at(-1)?.includes("...")) {
    throw usageError(`"${given[declared.length]}" is one argument too many.`, hint);
  }
}

export function usageError(message: string, hint?: string): SquadError {
  return new SquadError("usage", message, { hint });
}
