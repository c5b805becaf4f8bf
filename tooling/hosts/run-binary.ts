import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import type { TurnInput, TurnOutput } from "./host";

/** Resolves a file of the platform package that `wrapper` installs, such as `@github/copilot-linux-x64`. */
export function platformFile(wrapper: string, subpath = ""): string {
  const manifest = createRequire(import.meta.url).resolve(`${wrapper}/package.json`);
  return createRequire(manifest).resolve(`${wrapper}-${process.platform}-${process.arch}${subpath}`);
}

export async function runBinary(
  file: string,
  args: string[],
  { cwd, env, signal, deadline }: Pick<TurnInput, "cwd" | "env" | "signal" | "deadline">,
): Promise<Omit<TurnOutput, "output">> {
  // In a process group of its own, so that a signal reaches the host's children as it does in a terminal.
  const child = spawn(file, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], detached: true });
  const sender = (name: NodeJS.Signals) => (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, name);
  };
  signal?.addEventListener("abort", sender("SIGINT"));
  deadline.addEventListener("abort", sender("SIGKILL"));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { exitCode: child.exitCode, stdout, stderr };
}
