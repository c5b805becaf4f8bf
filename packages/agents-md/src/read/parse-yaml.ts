import { CORE_SCHEMA, loadAll, mergeTag } from "js-yaml";

const schema = CORE_SCHEMA.withTags(mergeTag);

/** The last document, since GitLab puts a header document before the jobs. An empty file has none. */
export function parse(text: string): unknown {
  return loadAll(text, { schema }).at(-1);
}
