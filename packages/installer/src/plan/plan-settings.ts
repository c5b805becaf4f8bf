import { isDeepStrictEqual } from "node:util";
import { parseJsonc, SquadError } from "@squad/core";
import { GATE_SCRIPT, type HookSettings } from "@squad/gate";
import type { Folder } from "../disk/folder";
import { mapValues } from "../text/map-values";
import type { LockedSettings } from "./lock";
import type { Change } from "./plan";

type Hooks = HookSettings["hooks"];

interface Request {
  path: string;
  /** Absent to take Squad's hooks out. */
  wanted?: Hooks;
  locked?: LockedSettings;
  force?: boolean;
}

/** Plans Squad's part of a settings file that is the user's. `text` is the file as it will be. */
export async function planSettings(
  folder: Folder,
  { path, wanted = {}, locked, force }: Request,
): Promise<{ change?: Change; text?: string; locked: LockedSettings }> {
  const text = folder.text(path);
  const hooks = hooksIn(text, folder.show(path));
  const ours = Object.entries(mapValues(hooks, ourGroups)).filter(([, groups]) => groups.length > 0);
  const present = Object.fromEntries(ours);
  const edited = ours.some(([event, groups]) => !same(groups, locked?.hooks[event]));
  const editStands =
    !force &&
    locked &&
    same(wanted, locked.hooks) &&
    same(Object.keys(present).sort(), Object.keys(wanted).sort());
  if (same(present, wanted) || editStands)
    return { text, locked: { hooks: wanted, empty: locked?.empty ?? {} } };

  const { replaceHooks } = await import("../text/replace-hooks");
  const places = mapValues(hooks, (groups) => groups.map((group) => hooksOf(group).map(isOurs)));
  const result = replaceHooks(text, places, wanted, locked?.empty ?? {});
  const before = text === undefined ? undefined : Buffer.from(text);
  return {
    change: { path, before, after: result.text, kind: "text", backup: edited },
    text: result.text,
    locked: { hooks: wanted, empty: result.empty },
  };
}

function hooksIn(text: string | undefined, file: string): Hooks {
  const settings = text?.trim() ? parseJsonc(text, file) : {};
  const { hooks = {} } = isObject(settings) ? settings : { hooks: null };
  if (isObject(hooks) && Object.values(hooks).every(Array.isArray)) return hooks as Hooks;
  throw new SquadError("invalid-settings", `${file} does not have the shape that its host reads.`, {
    hint: 'It must be an object, whose "hooks" holds a list for each event.',
  });
}

function ourGroups(groups: unknown[]): unknown[] {
  return groups
    .filter((group) => hooksOf(group).some(isOurs))
    .map((group) => ({ ...(group as object), hooks: hooksOf(group).filter(isOurs) }));
}

function hooksOf(group: unknown): unknown[] {
  return isObject(group) && Array.isArray(group.hooks) ? group.hooks : [];
}

function isOurs(hook: unknown): boolean {
  return isObject(hook) && String(hook.command).includes(`squad/${GATE_SCRIPT}`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Equal as JSON, in any order of keys, which the host changes when it saves the file. */
function same(left: unknown, right: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([left])), JSON.parse(JSON.stringify([right])));
}
