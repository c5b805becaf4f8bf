import { compareSources } from "./compare-sources";
import { code, type Decision } from "./decision";
import { isAgentsFile, isDocumentation, withoutAgentNotes } from "./documentation";
import { languageOf } from "./languages/language-of";
import { loadTokeniser } from "./load-tokeniser";
import { readSource, type Source } from "./read-source";
import { Doubt, type FileVersions, readVersion, type Version } from "./read-version";
import { withinTimeLimit } from "./within-time-limit";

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
  if (language.isPlainlyCode?.(old.text, now.text)) return code("code changed");

  const reformatted = !now.format || old.format !== now.format;
  let decision: Decision = { kind: "none", reason: "white space only" };
  for (const engine of language.engines) {
    const tokenise = await loadTokeniser(engine, language, path);
    // highlight.js leaves the strings in annotations and the like unmarked, so a stray quote says nothing there.
    const rules = engine === "highlight" ? { ...language, strayText: undefined } : language;
    const read = ({ text }: Version): Source => readSource(text, tokenise(text), rules);
    const { opinion, certain } = withinTimeLimit(() => {
      const sources = [read(old), read(now)] as const;
      const opinion = compareSources(...sources, language, reformatted);
      return {
        opinion,
        certain:
          opinion?.kind === "code" || sources.every(({ text, spans }) => language.isPlain?.(text, spans)),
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
