import { type Dirent, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { posix } from "node:path";
import { isSquadError, oneLine, parseJsonc } from "@squad/core";

const MAX_FILE_BYTES = 1024 * 1024;

interface Cache {
  folders: Map<string, Folder>;
  texts: Map<string, string>;
  parsed: Map<string, unknown>;
}

/**
 * A read-only view of one folder of the repository. Nothing is read twice. A missing file reads as
 * empty; so does a broken one, which also leaves a warning.
 */
export class Folder {
  private listing?: Dirent[];

  constructor(
    private readonly root: string,
    /** Relative to the root, with forward slashes; `.` for the root itself. */
    readonly path = ".",
    readonly warnings = new Map<string, string>(),
    private readonly cache: Cache = { folders: new Map(), texts: new Map(), parsed: new Map() },
  ) {
    cache.folders.set(path, this);
  }

  at(name: string): Folder {
    const path = this.pathOf(name);
    return this.cache.folders.get(path) ?? new Folder(this.root, path, this.warnings, this.cache);
  }

  /** The repository's root. */
  top(): Folder {
    return this.cache.folders.get(".") ?? this;
  }

  pathOf(name: string): string {
    // Most names are plain, and normalising a path costs more than listing its folder.
    if (name.includes("/") || /^\.{0,2}$/.test(name))
      return posix.join(this.path, name, ".").replace(/\/$/, "");
    return this.path === "." ? name : `${this.path}/${name}`;
  }

  files(): string[] {
    return this.entries()
      .filter((entry) => !entry.isDirectory())
      .map(({ name }) => name);
  }

  /** Links are left out, so that a walk can neither loop nor leave the repository. */
  folders(): string[] {
    return this.entries()
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name);
  }

  /** The first of these files that is here. A leading `*` matches any start, and a trailing one any end. */
  find(...patterns: string[]): string | undefined {
    for (const pattern of patterns) {
      const found = this.entries().find((entry) => matches(entry.name, pattern));
      if (found) return found.name;
    }
    return undefined;
  }

  has(...patterns: string[]): boolean {
    return this.find(...patterns) !== undefined;
  }

  stat(name: string): Stats | undefined {
    try {
      return statSync(`${this.root}/${this.pathOf(name)}`, { throwIfNoEntry: false });
    } catch (error) {
      return this.warn(name, error);
    }
  }

  /** With no byte order mark, and with `\n` line ends. */
  text(name: string | undefined): string {
    if (name === undefined) return "";
    const path = this.pathOf(name);
    const text = this.cache.texts.get(path) ?? this.load(name) ?? "";
    this.cache.texts.set(path, text);
    return text;
  }

  /** Parses by extension: TOML, YAML, or else JSON with comments. */
  async data(name: string | undefined): Promise<unknown> {
    if (name === undefined) return undefined;
    if (this.text(name).trim() === "") {
      // TOML and YAML may be empty, and JSON may not.
      const isEmptyJson = name.endsWith(".json") && this.stat(name)?.size === 0;
      return isEmptyJson ? this.warn(name, "it is empty") : undefined;
    }
    const path = this.pathOf(name);
    if (this.cache.parsed.has(path)) return this.cache.parsed.get(path);
    const parse = await parserFor(name);
    try {
      this.cache.parsed.set(path, parse(this.text(name)));
    } catch (error) {
      this.cache.parsed.set(path, this.warn(name, error));
    }
    return this.cache.parsed.get(path);
  }

  private load(name: string): string | undefined {
    const stats = this.pathOf(name).startsWith("../") ? undefined : this.stat(name);
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_FILE_BYTES) return this.warn(name, "it is larger than 1 MiB");
    try {
      const text = new TextDecoder().decode(readFileSync(`${this.root}/${this.pathOf(name)}`));
      return text.includes("\0") ? this.warn(name, "it is not UTF-8 text") : text.replace(/\r\n?/g, "\n");
    } catch (error) {
      return this.warn(name, error);
    }
  }

  private entries(): Dirent[] {
    if (this.listing) return this.listing;
    try {
      this.listing = readdirSync(`${this.root}/${this.path}`, { withFileTypes: true });
    } catch (error) {
      this.listing = this.warn(".", error) ?? [];
    }
    // The order decides ties, so it must not depend on the file system or the locale.
    return this.listing.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  private warn(name: string, cause: unknown): undefined {
    if (/^(ENOENT|ENOTDIR)$/.test((cause as NodeJS.ErrnoException).code ?? "")) return;
    const path = this.pathOf(name);
    this.warnings.set(path, oneLine(`${path} was skipped: ${explain(cause)}`));
  }
}

/** One line. Parsers add an excerpt below theirs, and system errors an absolute path after theirs. */
function explain(cause: unknown): string {
  const error = (isSquadError(cause) ? cause.problems[0] : cause) as { message?: string; line?: number };
  const [reason] = (error.message ?? String(cause)).split(/\n|, \w+ '/);
  return `${reason}${error.line ? ` (line ${error.line})` : ""}`;
}

function matches(name: string, pattern: string): boolean {
  if (pattern.startsWith("*")) return name.endsWith(pattern.slice(1));
  return pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

async function parserFor(name: string): Promise<(text: string) => unknown> {
  if (name.endsWith(".toml") || name === "Pipfile") return (await import("./parse-toml")).parse;
  if (/\.ya?ml$/.test(name)) return (await import("./parse-yaml")).parse;
  return (text) => parseJsonc(text, name);
}
