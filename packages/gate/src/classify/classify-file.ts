import { isAgentsFile, isDocumentation, withoutAgentNotes } from "./documentation";
import { type Language, languageOf } from "./languages/language-of";
import { loadTokeniser } from "./load-tokeniser";
import { programText } from "./program-text";
import { readSource, type Source } from "./read-source";
import { Doubt, type FileVersions, readVersion, type Version } from "./read-version";
import { withinTimeLimit } from "./within-time-limit";

export type ChangeKind = "none" | "comments" | "code";

export interface Decision {
  kind: ChangeKind;
  reason: string;
}

const code = (reason: string): Decision => ({ kind: "code", reason });

/** Decides whether a change left the program as it was. Never throws: every doubt means `code`. */
export async function classifyFile(file: FileVersions): Promise<Decision> {
  try {
    return await decide(file);
  } catch (error) {
    return code(error instanceof Doubt ? error.message : "does not tokenise");
  }
}

async function decide({ path, before, after }: FileVersions): Promise<Decision> {
  if (before && after ? Buffer.compare(before, after) === 0 : before === after) {
    return { kind: "none", reason: "unchanged" };
  }
  if (isDocumentation(path)) return { kind: "comments", reason: "documentation" };
  if (!after) return code("deleted file");
  if (isAgentsFile(path)) return compareAgentsFile(before ?? new Uint8Array(), after);
  if (!before) return code("new file");

  const old = readVersion(before);
  const now = readVersion(after);
  const language = languageOf(path, now.text);
  if (!language) return code("not a known language");
  if (old.encoding !== now.encoding) return code("encoding changed");

  const reformatted = !now.format || old.format !== now.format;
  let decision: Decision = { kind: "none", reason: "white space only" };
  for (const engine of language.engines) {
    const tokenise = await loadTokeniser(engine, language, path);
    // highlight.js leaves the strings in annotations and the like unmarked, so a stray quote says nothing there.
    const rules = engine === "highlight" ? { ...language, strayText: undefined } : language;
    const read = ({ text }: Version): Source => readSource(text, tokenise(text), rules);
    const { opinion, certain } = withinTimeLimit(() => {
      const sources = [read(old), read(now)] as const;
      const opinion = compare(...sources, language, reformatted);
      return {
        opinion,
        certain:
          opinion?.kind === "code" || sources.every(({ text, pieces }) => language.isPlain?.(text, pieces)),
      };
    });
    decision = opinion ?? decision;
    if (certain) break;
  }
  return decision;
}

function compareAgentsFile(before: Uint8Array, after: Uint8Array): Decision {
  const same = withoutAgentNotes(readVersion(before).text) === withoutAgentNotes(readVersion(after).text);
  return same ? { kind: "comments", reason: "the agents' own notes" } : code("instructions for agents");
}

/** One engine's opinion, or undefined when it sees a change of white space alone. */
function compare(old: Source, now: Source, language: Language, reformatted: boolean): Decision | undefined {
  if (reformatted && canTellFormat(now, language))
    return code("line endings are mixed, or they or the byte order mark changed");
  if (programText(old, language.layout) !== programText(now, language.layout)) {
    return code(changedToolText(old, now) ?? "code changed");
  }
  return wording(old) === wording(now) ? undefined : { kind: "comments", reason: "only comments changed" };
}

function canTellFormat({ text, pieces }: Source, language: Language): boolean {
  return (
    language.strictFormat ||
    text.startsWith("#!") ||
    pieces.some(({ kind, start, end }) => kind === "literal" && text.slice(start, end).includes("\n"))
  );
}

/** Names the first part that a tool reads and that differs. */
function changedToolText(old: Source, now: Source): string | undefined {
  const parts = old.pieces.flatMap(({ toolText }) => toolText);
  const newParts = now.pieces.flatMap(({ toolText }) => toolText);
  const [longer, shorter] = parts.length > newParts.length ? [parts, newParts] : [newParts, parts];
  const changed = longer.find(({ text }, index) => text !== shorter[index]?.text);
  return changed && `${changed.what} changed`;
}

/** The file's words, with comments standing where they are and keeping the spacing inside their lines. */
function wording({ text, pieces }: Source): string {
  const comments = pieces.filter(({ kind }) => kind === "comment");
  const lines = comments.flatMap(({ start, end }) => text.slice(start, end).split("\n"));
  return [text.replace(/\s+/g, ""), ...lines.map((line) => line.trim())].join("\n");
}
