import {
  CONFIG_FILE,
  formatJson,
  type HostId,
  MANIFEST_VERSION,
  type Manifest,
  parseManifest,
} from "@squad/core";
import type { Site } from "../disk/site";
import type { JsonPath } from "../text/edit-json";
import { SCHEMA_FILE } from "./desired-files";

export interface Additions {
  packs: string[];
  hosts?: HostId[];
  /** New keys, with their values. */
  entries?: (readonly [JsonPath, unknown])[];
}

/** The config's text with the additions made, and with its comments and layout kept. */
export async function draftConfig(
  site: Site,
  text: string | undefined,
  additions: Additions,
): Promise<string> {
  const { packs, hosts, entries = [] } = additions;
  if (text === undefined) {
    const config: Manifest = {
      $schema: `./${SCHEMA_FILE}`,
      version: MANIFEST_VERSION,
      extends: packs,
      hosts,
    };
    return formatJson(config);
  }
  if (packs.length + (hosts?.length ?? 0) + entries.length === 0) return text;

  const manifest = parseManifest(text, site.folder.show(site.own(CONFIG_FILE)));
  const extend = (key: "extends" | "hosts", values: string[] = []): [JsonPath, unknown][] =>
    [...new Set(values)]
      .filter((value) => !(manifest[key] as string[] | undefined)?.includes(value))
      .map((value) => [[key, -1], value]);
  const edits = [...extend("extends", packs), ...extend("hosts", hosts), ...entries];
  if (edits.length === 0) return text;
  const { addValue } = await import("../text/edit-json");
  return edits.reduce((edited, [path, value]) => addValue(edited, path, value), text);
}
