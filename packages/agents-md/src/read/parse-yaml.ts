// Version 4, because 5 refuses flow sequences that are indented in a way that GitHub Actions accepts.
import { loadAll } from "js-yaml";

/** The last document, since GitLab puts a header document before the jobs. */
export function parse(text: string): unknown {
  // GitLab's own tag is unknown to the parser, and what it refers to is read where it is defined.
  return loadAll(text.replaceAll("!reference ", "")).at(-1);
}
