import type { FrontMatter } from "@squad/core";
import type { FileText } from "./disk/read-text";
import type { Fault, Surface } from "./finding";
import type { Loader, Source } from "./hosts/loader";
import { text } from "./values";

/** One file, as one host reads it. */
export interface Profile {
  loader: Loader;
  source: Source;
  path: string;
  file: FileText;
  /** Absent when the file could not be read. */
  frontMatter: FrontMatter | undefined;
  /** Empty, like `header` and `body`, when the front matter is broken. */
  data: Record<string, unknown>;
  header: string;
  body: string;
  /** Of the profiles with one ID, a host loads the first. */
  id: string;
  /** What the host lists the agent as, and other agents call it by. */
  name: string;
  surfaces: Surface[];
}

/** `relativePath` is below the source's folder, with forward slashes. */
export function toProfile(
  loader: Loader,
  source: Source,
  { path, name: relativePath }: { path: string; name: string },
  file: FileText,
): Profile {
  const frontMatter = file.error || (file.bytes > 0 && !file.text) ? undefined : loader.parse(file.text);
  const { data, header, body } = frontMatter?.ok
    ? frontMatter
    : { data: {} as Profile["data"], header: "", body: "" };
  const surfaces =
    source.inCloud && data.target !== "vscode"
      ? [...loader.surfaces, "cloud-agent" as const]
      : loader.surfaces;
  const identity = loader.identify(relativePath, text(data.name), source.plugin);
  return { loader, source, path, file, frontMatter, data, header, body, surfaces, ...identity };
}

/** The line of a top-level key or, given `value`, of that text's first appearance from there on. */
export function lineOf({ header }: Pick<Profile, "header">, key: string, value?: string): number {
  const lines = header.split("\n");
  const start = lines.findIndex((line) => /^["']?([^\s"':][^"':]*?)["']? ?:/.exec(line)?.[1] === key);
  if (start < 0) return 1;
  const found = value ? lines.findIndex((line, index) => index >= start && line.includes(value)) : start;
  return Math.max(start, found) + 2;
}

/** Where a finding about a key goes. */
export function locate(profile: Profile, key: string, value?: string): Partial<Fault> {
  return { file: profile.path, line: lineOf(profile, key, value), surfaces: profile.surfaces };
}

/** The tools that a profile lists under `key`, or nothing where it leaves the key out. */
export function toolsOf({ data }: Profile, key = "tools"): string[] | undefined {
  const value = data[key];
  if (Array.isArray(value)) return value.filter((tool) => typeof tool === "string");
  // A comma within brackets, as in `Agent(owl, cat)`, does not end a name.
  return typeof value === "string"
    ? (value.match(/(?:\([^()]*\)|[^,])+/g) ?? []).map((tool) => tool.trim())
    : undefined;
}
