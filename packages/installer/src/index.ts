import { createContext } from "./cli/context";
import { runCli } from "./cli/run-cli";

/** What every pack's bin calls. `pack` is that pack's folder. */
export async function main({ pack }: { pack: string }): Promise<void> {
  const writer = (stream: "stdout" | "stderr") => (text: string) => {
    const output = process[stream];
    // A reader that has seen enough, such as `head`, must not turn into a crash half way through a job.
    if (output.listenerCount("error") === 0) output.on("error", () => {});
    output.write(`${text}\n`);
  };
  process.exitCode = await runCli(process.argv.slice(2), (cwd) =>
    createContext({
      cwd: cwd ?? ".",
      env: process.env,
      pack,
      script: process.argv[1] ?? "",
      now: () => new Date(),
      isTerminal: () => process.stdout.isTTY,
      out: writer("stdout"),
      err: writer("stderr"),
    }),
  );
}
