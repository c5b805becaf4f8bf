import { posix } from "node:path";
import { parseFrontMatter } from "./front-matter";
import { type Layer, SHARED_PROFILE_PREFIX } from "./manifest";
import { oneLine } from "./markdown";
import type { Problem } from "./squad-error";

export interface Profile {
  name?: string;
  description?: string;
  model?: string;
  tools?: string[];
  body: string;
  extra: Record<string, unknown>;
}

/** Reads the profile that a layer names, or says what is wrong with it. */
export function readProfile(path: string, layer: Layer, roles: Record<string, string>): Profile | Problem[] {
  const shared = path.startsWith(SHARED_PROFILE_PREFIX);
  const file = shared ? path : posix.join(posix.dirname(layer.file), path);
  const text = shared ? roles[path.slice(SHARED_PROFILE_PREFIX.length)] : layer.profiles[path];
  if (typeof text !== "string") return [{ file: layer.file, message: `the profile ${path} does not exist.` }];

  const parsed = parseFrontMatter(text);
  if (!parsed.ok) return [{ file, line: parsed.line, message: `${parsed.message}.` }];

  const { name, description, model, tools, ...extra } = parsed.data;
  const strings = { name, description, model: Array.isArray(model) ? model[0] : model };
  const toolList = typeof tools === "string" ? tools.split(",").map(oneLine).filter(Boolean) : tools;
  const faults = Object.entries(strings)
    .filter(([, value]) => value != null && typeof value !== "string")
    .map(([key]) => `"${key}" must be a string.`);
  if (toolList != null && !(Array.isArray(toolList) && toolList.every((tool) => typeof tool === "string"))) {
    faults.push('"tools" must be a list of tool names.');
  }
  if (!parsed.body.trim()) faults.push("the profile has no text below its front matter.");
  if (faults.length > 0) return faults.map((message) => ({ file, message }));

  const line = (value: unknown): string | undefined => (value ? oneLine(value as string) : undefined);
  return {
    name: line(name),
    description: line(description),
    model: line(strings.model),
    tools: (toolList ?? undefined) as string[] | undefined,
    body: parsed.body.trim(),
    extra,
  };
}
