import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { composeTeam, formatProblem, type Layer, type Manifest, ownProfiles, parseManifest } from "../src";

const read = (...path: string[]) => readFileSync(join(__dirname, "../..", ...path), "utf8");

const roles = Object.fromEntries(
  readdirSync(join(__dirname, "../roles")).map((name) => [name, read("core/roles", name)]),
);

function realPack(folder: string): [string, Layer] {
  const file = `@squad/${folder}/squad.json`;
  const manifest = parseManifest(read(folder, "squad.json"), file);
  const profiles = Object.fromEntries(ownProfiles(manifest).map((path) => [path, read(folder, path)]));
  return [`@squad/${folder}`, { file, manifest, profiles }];
}

const REAL_PACKS = Object.fromEntries(["trio", "duo", "classic"].map(realPack));

/** A layer in which every profile that is not given is a small sound one. */
export function layer(file: string, manifest: Manifest, given: Record<string, string> = {}): Layer {
  const profiles = ownProfiles(manifest).map((path) => [
    path,
    `---\ndescription: From ${path}\n---\nText of ${path}`,
  ]);
  return { file, manifest, profiles: { ...Object.fromEntries(profiles), ...given } };
}

/** The team of a config that extends Trio, unless it says otherwise. */
export function team(config: Manifest = {}, packs: Record<string, Manifest> = {}, profiles = {}) {
  const custom = Object.entries(packs).map(([name, manifest]) => [
    name,
    layer(`${name}/squad.json`, manifest),
  ]);
  return composeTeam({
    config: layer("config.json", { extends: ["@squad/trio"], ...config }, profiles),
    packs: { ...REAL_PACKS, ...Object.fromEntries(custom) },
    roles,
  });
}

/** All that an error tells the user. */
export function refusal(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    return [error.message, ...error.problems.map(formatProblem), error.hint].join("\n");
  }
  throw new Error("Nothing was refused.");
}
