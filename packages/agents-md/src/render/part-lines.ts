import { codeSpan } from "@squad/core";
import { quotePath } from "../commands/shell";
import { KIND_LABELS, KINDS, type Part } from "../detection";

const MAX_LINES = 8;
const MAX_NAMES_LENGTH = 200;

/** Parts that are run in the same way share a line. The first parts win the room; the order is by path. */
export function partLines(parts: Part[]): string[] {
  const testedFirst = parts.toSorted(
    (a, b) => Math.sign(b.commands.test.length) - Math.sign(a.commands.test.length),
  );
  const groups = new Map<string, Part[]>();
  for (const part of testedFirst) {
    const key = describe(part, true);
    groups.set(key, [...(groups.get(key) ?? []), part]);
  }
  const lines = [...groups].slice(0, MAX_LINES).map(([shared, members]) => {
    const paths = members.map(({ path }) => path).sort();
    let length = 0;
    const named = paths.filter((path, index) => {
      length += path.length;
      return index === 0 || length <= MAX_NAMES_LENGTH;
    });
    const more = paths.length > named.length ? ` and ${paths.length - named.length} more` : "";
    const how = members.length === 1 && members[0] ? describe(members[0], false) : shared;
    return `- ${named.map((path) => codeSpan(path)).join(", ")}${more}: ${how}`;
  });
  const rest = [...groups.values()].slice(MAX_LINES).flat().length;
  return [...lines.sort(), ...(rest > 0 ? [`- Other parts: ${rest} more, not listed`] : [])];
}

/** With `inGeneral`, the text holds nothing of the part's own path. */
function describe({ path, stack, commands }: Part, inGeneral: boolean): string {
  const enter = `cd ${quotePath(path)} && `;
  const main = KINDS.flatMap((kind) =>
    kind === "singleTest" ? [] : commands[kind].slice(0, 1).map(({ run }) => ({ kind, run })),
  );
  const isLocal = main.every(({ run }) => run.startsWith(enter));
  const general = (run: string): string =>
    run
      .replace(` ${quotePath(path)} `, " <folder> ")
      .replace(` :${path.replaceAll("/", ":")}:`, " :<module>:");
  const listed = main.map(({ kind, run }) => {
    const shown = isLocal ? run.slice(enter.length) : inGeneral ? general(run) : run;
    return `${KIND_LABELS[kind].toLowerCase()} ${codeSpan(shown)}`;
  });
  const where = isLocal ? `In ${inGeneral ? "each" : "that"} folder` : "At the root";
  return `${stack.map(({ name }) => name).join(", ")}. ${where}, ${listed.join(", ")}`;
}
