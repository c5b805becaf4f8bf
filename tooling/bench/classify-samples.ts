import { execFileSync } from "node:child_process";
import fc from "fast-check";

export interface Repository {
  repo: string;
  commit: string;
  extensions: string[];
}

export interface Sample {
  origin: "history" | "mutation";
  /** Enough to find the change again. */
  where: string;
  path: string;
  before: string;
  after: string;
}

const EDITS_PER_REPOSITORY = 400;
/** Large edits are nearly all code, and easy. */
const MAX_CHANGED_LINES = 12;
const FILES_PER_REPOSITORY = 40;
const MUTATIONS_PER_FILE = 15;

const git = (clone: string, ...args: string[]): string =>
  execFileSync("git", ["-C", clone, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

export const extensionOf = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

/** The latest small edits of one file, whatever their commits say. */
export function* history(clone: string, { commit, extensions }: Repository): Generator<Sample> {
  const options = ["-n2000", "--no-merges", "--no-renames", "--diff-filter=M", "--numstat", "--format=%H"];
  const log = git(clone, "log", ...options, commit, "--", ...extensions.map((extension) => `*.${extension}`));
  let left = EDITS_PER_REPOSITORY;
  let hash = "";
  for (const line of log.split("\n").filter(Boolean)) {
    const [added = "", removed, path] = line.split("\t");
    const size = Number(added) + Number(removed);
    if (!path) hash = added;
    else if (size > 0 && size <= MAX_CHANGED_LINES && !path.startsWith('"') && left-- > 0) {
      const [before, after] = [git(clone, "show", `${hash}^:${path}`), git(clone, "show", `${hash}:${path}`)];
      yield { origin: "history", where: hash, path, before, after };
    }
  }
}

/** Where to edit, and what to put there. Each is harmless in one place and changes the program in another. */
function mutationsFor(extension: string): [RegExp, string][] {
  const marker = /^(py|rb|sh|bash|ya?ml|toml)$/.test(extension) ? "#" : extension === "lua" ? "--" : "//";
  return [
    [/^/gm, `${marker} Some words\n`],
    [/$/gm, ` ${marker} Some words`],
    [/\b/g, marker === "//" ? "/* Some words */" : ` ${marker} Some words\n`],
    [/(?<=(?:\/\/|\/\*|#|--).{0,40})[a-z]/g, "Q"],
    [/(?<=["'`].{0,80}(?:\/\/|\/\*|#|--).{0,40})[a-z]/g, "Q"],
    [/^[ \t]*(?:\/\/|\/?\*|#|--).*\n/gm, ""],
    [/^/gm, "\n"],
    [/^/gm, " "],
    [/\b|(?<=[^\w\s])(?=[^\w\s])/g, " "],
    [/ +/g, ""],
    [/ +/g, "\n"],
    [/\n\s*/g, " "],
  ];
}

/** Seeded edits at random places in the commit's files. */
export function* mutations(clone: string, { commit, extensions }: Repository): Generator<Sample> {
  const all = git(clone, "ls-tree", "-rz", "--name-only", commit).split("\0");
  const files = all.filter((path) => extensions.includes(extensionOf(path)));
  const numRuns = FILES_PER_REPOSITORY * (1 + 2 * MUTATIONS_PER_FILE);
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns });
  const pick = <Item>(items: Item[]): Item | undefined => items[(numbers.pop() ?? 0) % items.length];
  for (const path of Array.from({ length: FILES_PER_REPOSITORY }, () => pick(files) ?? "")) {
    const before = git(clone, "show", `${commit}:${path}`);
    for (let count = 0; count < MUTATIONS_PER_FILE; count++) {
      const [place, text] = pick(mutationsFor(extensionOf(path))) ?? [];
      const match = place && pick([...before.matchAll(place)]);
      if (!match) continue;
      const [head, tail] = [before.slice(0, match.index), before.slice(match.index + match[0].length)];
      const where = JSON.stringify(`${head.slice(-50)}«${match[0]}→${text}»${tail.slice(0, 30)}`);
      yield { origin: "mutation", where, path, before, after: head + text + tail };
    }
  }
}
