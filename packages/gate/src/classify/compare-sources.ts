import { code, type Decision } from "./decision";
import type { Language } from "./languages/language";
import { programText } from "./program-text";
import type { Source } from "./read-source";
import { type Piece, withToolText } from "./tool-text";

/** One engine's opinion, or undefined when it sees a change of white space alone. The cheap tests come first. */
export function compareSources(
  old: Source,
  now: Source,
  language: Language,
  reformatted: boolean,
): Decision | undefined {
  if (codeCharacters(old) !== codeCharacters(now)) return code("code changed");
  if (reformatted && canTellFormat(now, language))
    return code("line endings or byte order mark may matter here");
  const oldPieces = withToolText(old, language.toolRules);
  const newPieces = withToolText(now, language.toolRules);
  if (
    programText(old.text, oldPieces, language.layout) !== programText(now.text, newPieces, language.layout)
  ) {
    return code(`${changedToolText(oldPieces, newPieces) ?? "spacing or position that may matter"} changed`);
  }
  return wording(old) === wording(now) ? undefined : { kind: "comments", reason: "only comments changed" };
}

function codeCharacters({ text, spans }: Source): string {
  const comments = spans.filter(({ kind }) => kind === "comment");
  const starts = [0, ...comments.map(({ end }) => end)];
  return starts
    .map((start, index) => text.slice(start, comments[index]?.start))
    .join("")
    .replace(/\s+/g, "");
}

function canTellFormat({ text, spans }: Source, language: Language): boolean {
  return (
    language.strictFormat ||
    text.startsWith("#!") ||
    spans.some(({ kind, start, end }) => kind === "literal" && text.slice(start, end).includes("\n"))
  );
}

/** Names the first part that a tool reads and that differs. */
function changedToolText(old: Piece[], now: Piece[]): string | undefined {
  const oldParts = old.flatMap(({ toolText }) => toolText);
  const newParts = now.flatMap(({ toolText }) => toolText);
  const [longer, shorter] = oldParts.length > newParts.length ? [oldParts, newParts] : [newParts, oldParts];
  return longer.find(({ text }, index) => text !== shorter[index]?.text)?.what;
}

/** The file's words, with comments standing where they are and keeping the spacing inside their lines. */
function wording({ text, spans }: Source): string {
  const comments = spans.filter(({ kind }) => kind === "comment");
  const lines = comments.flatMap(({ start, end }) => text.slice(start, end).split("\n"));
  return [text.replace(/\s+/g, ""), ...lines.map((line) => line.trim())].join("\n");
}
