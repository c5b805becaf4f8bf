import type { Context } from "./context";

export interface Flag {
  description: string;
  /** The value's name in the help. A flag without one is a switch. */
  value?: string;
  /** Whether the flag may be given more than once. */
  multiple?: true;
}

export type Flags = Record<string, Flag>;

type ValueOf<F extends Flag> = F extends { multiple: true }
  ? string[]
  : F extends { value: string }
    ? string
    : boolean;

export interface Input<F extends Flags = Flags> {
  flags: { [Name in keyof F]?: ValueOf<F[Name]> };
  args: string[];
}

export interface Command<F extends Flags = Flags> {
  /** As the help shows them, and as they are enforced: `<needed>`, `[optional]`, `[many...]`. */
  args?: string[];
  /** `--cwd` and `--help` are added to these. */
  flags: F;
  /** Gives the exit code, or throws a SquadError. */
  run(input: Input<F>, context: Context): number | Promise<number>;
}

export function defineCommand<const F extends Flags>(command: Command<F>): Command {
  return command as unknown as Command;
}
