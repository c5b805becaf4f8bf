import { classifyFile, type Decision } from "../../src/classify/index";

export const bytes = (text?: string): Uint8Array | undefined =>
  text === undefined ? undefined : Buffer.from(text);

export function classify(path: string, before?: string, after?: string): Promise<Decision> {
  return classifyFile({ path, before: bytes(before), after: bytes(after) });
}

/** Classifies a file in which each `«old→new»` is one edit. */
export function classifyEdit(path: string, source: string): Promise<Decision> {
  const edit = /«([^→]*)→([^»]*)»/g;
  return classify(path, source.replace(edit, "$1"), source.replace(edit, "$2"));
}
