import { codeSpan } from "@squad/core";
import { quotePath } from "../commands/shell";
import { type Command, type Detection, KIND_LABELS, KINDS, type Part, type Stack } from "../detection";
import { LANGUAGES } from "../languages";

const COMMENT_RULES = [
  "- Write for a reader who has never seen this change or the conversation behind it.",
  "- Say why, not what. Leave out a comment that repeats the code or its names.",
  '- Do not narrate the change ("now uses", "added", "fixed"). That belongs in the commit message.',
  "- Keep every comment true of the code beside it, and explain what the code cannot show.",
];

const MAX_PARTS = 10;
const MAX_GENERATED = 8;

/** The managed block's content. No two lines share a subject (the text before the colon), since edits are matched by it. */
export function blockLines(detection: Detection): string[] {
  const docstrings = detection.languages.map(
    (name) => `- ${name} docstrings: ${LANGUAGES[name]?.docstrings}.`,
  );
  const listed = new Set(
    Object.values(detection.commands)
      .flat()
      .flatMap(({ run, part }) => (part ? [] : run)),
  );
  const isUnlisted = ({ run }: Command): boolean => !listed.has(run);
  const sections = {
    Stack: stackLines(detection),
    Commands: commandLines(detection),
    Parts: partLines(
      detection.parts.filter(({ commands }) =>
        KINDS.some((kind) => kind !== "install" && commands[kind].some(isUnlisted)),
      ),
    ),
    Constraints: constraintLines(detection),
    "Comments and docstrings": [...COMMENT_RULES, ...docstrings],
  };
  return Object.entries(sections)
    .flatMap(([title, lines]) => (lines.length > 0 ? ["", `## ${title}`, "", ...lines] : []))
    .slice(1);
}

function stackLines({ languages, stack, parts }: Detection): string[] {
  const stacks = [...stack, ...parts.flatMap((part) => part.stack)];
  const distinct = stacks.filter(
    ({ name }, index) => stacks.findIndex((other) => other.name === name) === index,
  );
  const row = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`- ${label}: ${items.join(", ")}`] : [];
  return [
    ...row("Languages", languages),
    ...row("Toolchain", distinct.map(describe)),
    ...row(
      "Frameworks",
      distinct.flatMap(({ frameworks }) => frameworks),
    ),
  ];
}

function describe({ name, version, packageManager, packageManagerVersion }: Stack): string {
  const pinned = (tool: string, at?: string): string => (at ? `${tool} ${codeSpan(at)}` : tool);
  return (
    pinned(name, version) + (packageManager ? ` with ${pinned(packageManager, packageManagerVersion)}` : "")
  );
}

function commandLines({ commands, notFound }: Detection): string[] {
  if (notFound.length === KINDS.length)
    return ["Write each command here as typed at the root, in the form ``- Test: `…` ``."];
  return KINDS.flatMap((kind) =>
    commands[kind]
      // A part's commands are on its own line, except how to run one test.
      .filter(({ part }, index) => part === undefined || (kind === "singleTest" && index === 0))
      .map(
        ({ run, toolchain }, index) =>
          `- ${KIND_LABELS[kind]}${index > 0 ? ` (${toolchain})` : ""}: ${codeSpan(run)}`,
      ),
  );
}

function partLines(parts: Part[]): string[] {
  const testedFirst = parts.toSorted(
    (a, b) => Math.sign(b.commands.test.length) - Math.sign(a.commands.test.length),
  );
  const lines = testedFirst.slice(0, MAX_PARTS).map(({ path, stack, commands }) => {
    const enter = `cd ${quotePath(path)} && `;
    const main = KINDS.flatMap((kind) =>
      kind === "singleTest" ? [] : commands[kind].slice(0, 1).map(({ run }) => ({ kind, run })),
    );
    const isLocal = main.every(({ run }) => run.startsWith(enter));
    const listed = main.map(
      ({ kind, run }) =>
        `${KIND_LABELS[kind].toLowerCase()} ${codeSpan(isLocal ? run.slice(enter.length) : run)}`,
    );
    const how =
      listed.length > 0 ? `. ${isLocal ? "In that folder" : "At the root"}, ${listed.join(", ")}` : "";
    return `- ${codeSpan(path)}: ${stack.map(({ name }) => name).join(", ")}${how}`;
  });
  return parts.length > MAX_PARTS
    ? [...lines, `- Other parts: ${parts.length - MAX_PARTS} more, not listed`]
    : lines;
}

function constraintLines({ stack, generated }: Detection): string[] {
  const managers = stack.flatMap(({ packageManager, lockfile }) => (lockfile && packageManager) || []);
  const lockfiles = stack.flatMap(({ lockfile }) => lockfile ?? []);
  const untouchable = [...lockfiles, ...generated].slice(0, MAX_GENERATED).map((path) => codeSpan(path));
  return [
    ...(managers.length > 0 ? [`- Dependencies: change them only with ${managers.join(" and ")}.`] : []),
    ...(untouchable.length > 0 ? [`- Generated, so never edit by hand: ${untouchable.join(", ")}`] : []),
  ];
}
