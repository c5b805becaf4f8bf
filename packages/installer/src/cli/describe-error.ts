import { formatProblem, isSquadError } from "@squad/core";

const NO_PERMISSION = "Check the permissions of the file and of its folder, then run the command again.";
const NO_SPACE = "Free some space, then run the command again. No file was left half written.";

const SYSTEM_HINTS: Record<string, string> = {
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: NO_PERMISSION,
  ENOSPC: NO_SPACE,
  EDQUOT: NO_SPACE,
  EFBIG: NO_SPACE,
  ENOTDIR: "A file stands where that path needs a folder. Move it, then run the command again.",
};

export function describeError(error: unknown): { text: string; exitCode: number } {
  const lines = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n");
  if (isSquadError(error)) {
    const problems = error.problems.map((problem) => `  ${formatProblem(problem)}`);
    return { text: lines(`error: ${error.message}`, ...problems, error.hint), exitCode: error.exitCode };
  }
  const { syscall, code = "", message, stack } = error as NodeJS.ErrnoException;
  return syscall
    ? { text: lines(`error: ${message}`, SYSTEM_HINTS[code]), exitCode: 2 }
    : { text: lines("error: Squad has hit a bug. Please report it with this trace:", stack), exitCode: 2 };
}
