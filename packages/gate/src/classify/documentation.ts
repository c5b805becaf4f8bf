const AGENT_NOTES_HEADING = "## Agent notes";

const PROSE = /\.(md|markdown|rst|adoc)$/i;
const PLAIN_TEXT = /\.txt$|^\w+$/i;
const WELL_KNOWN =
  /^(readme|change-?log|changes|history|news|release[-_]?notes|contributing|contributors|authors)([-_.][\w-]+)?\.(md|markdown|rst|adoc|txt)$/i;
const WITHOUT_EXTENSION =
  /^(README|CHANGELOG|ChangeLog|CHANGES|HISTORY|NEWS|CONTRIBUTORS|AUTHORS|CONTRIBUTING)$/;
const IN_CAPITALS_AT_TOP = /^(\.github\/)?(?!.*(PROMPT|RULES|INSTRUCTIONS))[A-Z][A-Z_-]+\.md$/;
const DOCS_FOLDER = /(^|\/)(docs?|documentation)\//i;

const FOR_AGENTS =
  /(^|\/)(agents?|claude|gemini|skill|copilot-instructions)(\.local|\.override)?\.md$|\.(agent|chatmode|prompt|instructions)\.md$|(^|\/)\.(github\/(agents|prompts|instructions|skills|workflows)|claude|cursor|agents)\//i;
const READ_BY_PROGRAMS = /(^|\/)_*(fixtures?|testdata|snapshots?|golden|templates?)_*\//i;

/** Whether only people read this file. What instructs an agent, or feeds a test, is not documentation. */
export function isDocumentation(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const isProse = PROSE.test(name);
  if (!isProse && !PLAIN_TEXT.test(name)) return false;
  if (FOR_AGENTS.test(path) || READ_BY_PROGRAMS.test(path)) return false;
  return (
    WELL_KNOWN.test(name) ||
    WITHOUT_EXTENSION.test(name) ||
    IN_CAPITALS_AT_TOP.test(path) ||
    (isProse && DOCS_FOLDER.test(path))
  );
}

export function isAgentsFile(path: string): boolean {
  return /(^|\/)AGENTS\.md$/.test(path);
}

/** AGENTS.md without the section that is the agents' own to write. */
export function withoutAgentNotes(text: string): string {
  const rest: string[] = [];
  let inNotes = false;
  let inFence = false;
  for (const line of text.split("\n")) {
    if (/^ {0,3}(```|~~~)/.test(line)) inFence = !inFence;
    else if (line.startsWith("<!-- squad:")) inNotes = false;
    else if (!inFence && /^ {0,3}##?(\s|$)/.test(line)) inNotes = line.trimEnd() === AGENT_NOTES_HEADING;
    if (!inNotes) rest.push(line);
  }
  // A fence left open would hide every heading after it.
  return (inFence ? text : rest.join("\n")).trim();
}
