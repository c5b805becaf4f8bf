import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { oneLine, SquadError } from "@squad/core";
import type { Repository } from "../disk/find-repository";
import { writeAtomic } from "../disk/write-atomic";

/** Keeps git from writing to the user's repository, running its hooks, or using the network. */
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.looseCompression=1",
  "core.quotePath=false",
  "core.safecrlf=false",
  "core.splitIndex=false",
  "log.showSignature=false",
  "protocol.allow=never",
].flatMap((setting) => ["-c", setting]);

/** Git sets these for its own hooks, where they would point every command at the commit in the making. */
const LOCATIONS = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|OBJECT_DIRECTORY)$/;

const TIMEOUT_MS = 45_000;

interface Call {
  input?: string | Buffer;
  index?: string;
}

/** Git in the user's repository. Given a store, it reads their objects but writes its own there. */
export class Git {
  readonly repository: Repository;
  readonly store: string | undefined;
  readonly #env: NodeJS.ProcessEnv;

  constructor(repository: Repository, store?: string) {
    this.repository = repository;
    this.store = store;
    const inherited = Object.entries(process.env).filter(([name]) => !LOCATIONS.test(name));
    this.#env = { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", GIT_LITERAL_PATHSPECS: "1" };
    if (!store) return;
    const alternates = join(store, "info", "alternates");
    if (!existsSync(alternates)) {
      const objects = resolve(repository.root, this.text(["rev-parse", "--git-path", "objects"]));
      // A relative path within the git directory survives a move of the repository.
      writeAtomic(
        alternates,
        `${store.startsWith(repository.gitDir) ? relative(store, objects) : objects}\n`,
      );
    }
    this.#env.GIT_OBJECT_DIRECTORY = store;
  }

  bytes(args: string[], call: Call = {}): Buffer {
    const { status, stdout, stderr } = this.#spawn(args, call);
    if (status === 0) return stdout;
    throw new SquadError("git-failed", `git ${args[0]} failed: ${oneLine(stderr.toString()).slice(0, 300)}`);
  }

  text(args: string[], call?: Call): string {
    return this.bytes(args, call).toString().replace(/\n$/, "");
  }

  /** For questions that git answers with its exit code. */
  attempt(args: string[], call: Call = {}): Buffer | undefined {
    const { status, stdout } = this.#spawn(args, call);
    return status === 0 ? stdout : undefined;
  }

  /** Lends `work` the path of a file that is removed afterwards. */
  withScratch<T>(name: string, work: (path: string) => T): T {
    const folder = join(this.store as string, `scratch-${process.pid}-${name}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    try {
      return work(join(folder, name));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  #spawn(args: string[], { input, index }: Call): { status: number | null; stdout: Buffer; stderr: Buffer } {
    const result = spawnSync("git", [...SETTINGS, ...args], {
      cwd: this.repository.root,
      env: index ? { ...this.#env, GIT_INDEX_FILE: index } : this.#env,
      input,
      maxBuffer: 2 ** 28,
      timeout: TIMEOUT_MS,
      windowsHide: true,
    });
    // EPIPE only means that git gave up before reading its input, and stderr says why.
    if (result.error && (result.error as NodeJS.ErrnoException).code !== "EPIPE") {
      throw new SquadError("git-failed", `git ${args[0]} could not run: ${result.error.message}`, {
        hint: "Check that git is installed and on PATH.",
      });
    }
    return result;
  }
}
