import { codeSpan } from "@squad/core";
import { type Command, type Detection, KIND_LABELS, KINDS, type Stack } from "../detection";
import { LANGUAGES } from "../languages";
import { partLines } from "./part-lines";

const COMMENT_RULES = [
  "- Write for a reader who has never seen this change or the conversation behind it.",
  "- Say why, not what. Leave out a comment that repeats the code or its names.",
  '- Do not narrate the change ("now uses", "added", "fixed"). That belongs in the commit message.',
  "- Keep every comment true of the code beside it, and leave no commented-out code.",
  "- Explain a workaround or a surprising value. Give new public API a docstring where the API around it has them.",
];

const MAX_GENERATED = 8;

/** The managed block's content. No two lines share a subject (the text before the colon), since edits are matched by it. */
export function blockLines(detection: Detection): string[] {
  // In an order that does not follow the size of the code, or adding files would make the block stale.
  const languages = detection.languages.toSorted();
  const byPath = detection.parts.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const stacks = [detection, ...byPath].flatMap(({ stack }) => stack);
  const docstrings = languages.map((name) => `- ${name} docstrings: ${LANGUAGES[name]?.docstrings}.`);
  const listed = new Set(
    Object.values(detection.commands)
      .flat()
      .flatMap(({ run, part }) => (part ? [] : run)),
  );
  const isUnlisted = ({ run }: Command): boolean => !listed.has(run);
  const sections = {
    Stack: stackLines(languages, stacks),
    Commands: commandLines(detection),
    Parts: partLines(
      detection.parts.filter(({ commands }) =>
        KINDS.some((kind) => kind !== "install" && commands[kind].some(isUnlisted)),
      ),
    ),
    Constraints: constraintLines(stacks, detection.generated),
    "Comments and docstrings": [...COMMENT_RULES, ...docstrings],
  };
  return Object.entries(sections)
    .flatMap(([title, lines]) => (lines.length > 0 ? ["", `## ${title}`, "", ...lines] : []))
    .slice(1);
}

function stackLines(languages: string[], stacks: Stack[]): string[] {
  const row = (label: string, items: string[]): string[] =>
    items.length > 0 ? [`- ${label}: ${items.join(", ")}`] : [];
  return [
    ...row("Languages", languages),
    ...row("Toolchain", firstOfEach(stacks, ({ name }) => name).map(describe)),
    ...row(
      "Frameworks",
      firstOfEach(stacks, ({ name }) => name).flatMap(({ frameworks }) => frameworks),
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
  return KINDS.flatMap((kind) => {
    const label = KIND_LABELS[kind];
    const all = commands[kind];
    if (kind === "test" && all[0]?.part) return `- ${label}: each part has its own command, listed below`;
    // A part's commands are on its own line, except how to run one test.
    const own = all.filter(({ part }) => !part);
    const shown =
      kind === "singleTest" && own.length === 0
        ? firstOfEach(all, ({ toolchain }) => toolchain).sort((a, b) => (a.toolchain < b.toolchain ? -1 : 1))
        : own;
    return shown.map(({ run, toolchain, part }, index) => {
      const isOneOfMany = part ? shown.length > 1 : index > 0;
      return `- ${label}${isOneOfMany ? ` (${toolchain})` : ""}: ${codeSpan(run)}`;
    });
  });
}

function constraintLines(stacks: Stack[], generated: string[]): string[] {
  const managers = new Set(
    stacks.flatMap(({ name, packageManager, lockfile }) =>
      lockfile && packageManager ? `${packageManager} for ${name}` : [],
    ),
  );
  const lockfiles = new Set(stacks.flatMap(({ lockfile }) => lockfile ?? []));
  const untouchable = [...lockfiles, ...generated.slice(0, MAX_GENERATED)].map((path) => codeSpan(path));
  const more = generated.length > MAX_GENERATED ? ", and the rest that `.gitattributes` marks" : "";
  return [
    ...(managers.size > 0 ? [`- Package manager: use only ${[...managers].join(", ")}`] : []),
    ...(untouchable.length > 0
      ? [`- Generated, so never edit by hand: ${untouchable.join(", ")}${more}`]
      : []),
  ];
}

function firstOfEach<T>(items: T[], keyOf: (item: T) => string): T[] {
  return items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);
}
