import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Env } from "../scratch";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a shell command line without blocking a server in this process. Gives its output, or throws with it. */
export async function run(line: string, { root, env }: { root: string; env: Env }): Promise<string> {
  try {
    const { stdout, stderr } = await promisify(execFile)("bash", ["-ec", line], {
      cwd: root,
      env,
      maxBuffer: 2 ** 26,
    });
    return stdout + stderr;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}
