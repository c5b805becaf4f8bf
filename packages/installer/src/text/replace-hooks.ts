import type { Texts } from "../plan/lock";
import { addValue, blankInside, type JsonPath, removeValue, replaceInside } from "./edit-json";

/** For each event and each of its groups, which hooks are Squad's. */
type Places = Record<string, boolean[][]>;

/** The key under which a file with nothing but white space is remembered. */
const BLANK_FILE = "file";

/**
 * Takes Squad's hooks out of a settings file, and adds the wanted ones. `empty` remembers the containers that
 * the user had and Squad filled, so that taking the hooks out gives back the very same bytes.
 */
export function replaceHooks(
  text: string | undefined,
  places: Places,
  wanted: Record<string, unknown[]>,
  empty: Texts,
): { text: string | undefined; empty: Texts } {
  const hasOurs = Object.values(places).flat(2).includes(true);
  const bare = text !== undefined && hasOurs ? withoutOurs(text, places, empty) : text;
  const events = Object.keys(wanted);
  if (events.length === 0) return { text: bare, empty: {} };

  const found: Texts = {};
  if (bare?.trim() === "") found[BLANK_FILE] = bare;
  for (const path of bare?.trim() ? [[], ["hooks"], ...events.map((event) => ["hooks", event])] : []) {
    const inner = blankInside(bare as string, path);
    if (inner !== undefined) found[keyOf(path)] = inner;
  }
  let result = bare?.trim() ? bare : "{}\n";
  for (const [event, groups] of Object.entries(wanted)) {
    for (const group of groups) result = addValue(result, ["hooks", event, -1], group);
  }
  return { text: result, empty: found };
}

function withoutOurs(original: string, places: Places, empty: Texts): string | undefined {
  let text = original;
  /** Restores a container that is now empty, and says whether it should go instead. */
  const isSpent = (path: JsonPath): boolean => {
    if (blankInside(text, path) === undefined) return false;
    const inner = empty[keyOf(path)];
    text = replaceInside(text, path, inner?.trim() === "" ? inner : "");
    return inner === undefined;
  };
  const remove = (...path: JsonPath[number][]): void => {
    text = removeValue(text, path);
  };

  for (const [event, groups] of Object.entries(places)) {
    if (!groups.flat().includes(true)) continue;
    // From the end, so that the indexes still to come stay right.
    for (const [group, hooks] of [...groups.entries()].reverse()) {
      const ours = [...hooks.keys()].filter((index) => hooks[index]).reverse();
      if (ours.length > 0 && ours.length === hooks.length) remove("hooks", event, group);
      else for (const index of ours) remove("hooks", event, group, "hooks", index);
    }
    if (isSpent(["hooks", event])) remove("hooks", event);
  }
  if (isSpent(["hooks"])) remove("hooks");
  return isSpent([]) && text.trim() === "{}" ? empty[BLANK_FILE] : text;
}

function keyOf(path: JsonPath): string {
  return `/${path.join("/")}`;
}
