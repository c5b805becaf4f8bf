import { spawnSync } from "node:child_process";
import { type Env, scratchDir } from "../scratch";

const PAIRS = Number(process.env.PAIRS ?? 15);

export interface Job {
  /** The program and its arguments. */
  command: string[];
  cwd: string;
  env: Env;
  input?: string;
  /** Puts things back as they were, before each run and outside its time. */
  reset?(): void;
  /** Exit codes other than 0 that still mean that the job was done. */
  allowed?: number[];
}

export interface Timing {
  milliseconds: number;
  /** The median, over the pairs, of the job's time divided by the baseline's. */
  ratio: number;
  /** The Node process's peak resident size. */
  megabytes: number;
}

export const node = (...args: string[]): string[] => [process.execPath, ...args];

/** Times a whole process, each run paired with one of a baseline so that both meet the same noise. */
export function measure(job: Job, baseline: Job[] = [bareNode(job)]): Timing {
  const megabytes = peakMemory(job);
  const pairs = Array.from({ length: PAIRS }, () => ({
    theirs: baseline.reduce((total, part) => total + time(part), 0),
    ours: time(job),
  }));
  job.reset?.();
  return {
    milliseconds: median(pairs.map(({ ours }) => ours)),
    ratio: median(pairs.map(({ ours, theirs }) => ours / theirs)),
    megabytes,
  };
}

export function bareNode({ cwd, env }: Pick<Job, "cwd" | "env">): Job {
  return { command: node("-e", "0"), cwd, env };
}

function time({ command: [program = "", ...args], cwd, env, input, reset, allowed = [] }: Job): number {
  reset?.();
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, input, maxBuffer: 2 ** 30 });
  const elapsed = performance.now() - start;
  if (status !== 0 && !allowed.includes(status ?? -1))
    throw new Error(`${args.join(" ")} failed:\n${stdout}${stderr}`);
  return elapsed;
}

const probe = scratchDir({
  "probe.cjs": `process.on("exit", () => require("node:fs").writeFileSync(__dirname + "/kilobytes", String(process.resourceUsage().maxRSS)));`,
});

function peakMemory(job: Job): number {
  // Started from a shell, because a direct child inherits this large process's peak on Linux.
  const [program = "", ...args] = job.command;
  time({
    ...job,
    command: ["sh", "-c", '"$@"; exit $?', "sh", program, "--require", probe.path("probe.cjs"), ...args],
  });
  return Number(probe.read("kilobytes")) / 1024;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
