import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_FILE } from "@squad/core";
import type { Repository } from "./disk/find-repository";
import { squadFolders } from "./find-leadership";

/** Read from the config itself, and leniently, so that the switch works at once and whatever else is broken. */
export async function isSwitchedOff(repository: Repository, gateFolder: string): Promise<boolean> {
  const path = squadFolders(repository, gateFolder)
    .map((folder) => join(folder, CONFIG_FILE))
    .find((config) => existsSync(config));
  const config = path ? new TextDecoder().decode(readFileSync(path)) : "";
  return config.includes("false") && (await import("./disk/parse-leniently")).parse(config)?.gate === false;
}
