import type { Host } from "./host";

/** A hook file's value as its host reads it. Undefined when the host cannot, and so runs none of its hooks. */
export function readHookFile({ hooks }: Host, text: string): unknown {
  try {
    return JSON.parse(hooks.allowsBom ? text.replace(/^\uFEFF/, "") : text);
  } catch {
    return undefined;
  }
}
