import matter from "gray-matter";
import { CORE_SCHEMA, safeLoad } from "js-yaml";

/** Hosts read YAML 1.2: a date stays text, and `<<` merges nothing. */
const yaml = (header: string): object => safeLoad(header, { schema: CORE_SCHEMA }) as object;

export function parseYamlHeader(header: string): unknown {
  // Passing options turns off a cache that would hide an error the second time.
  return matter(`---\n${header}---\n`, { engines: { yaml } }).data;
}
