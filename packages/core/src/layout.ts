/** Where things live in a user's repository, relative to its root. */
export const SQUAD_DIR = ".github/squad";
export const REPORTS_DIR = ".github/temp_reports";

export const RULES_FILE = "AGENTS.md";

export const CONFIG_FILE = "config.json";
export const LOCK_FILE = "lock.json";
/** A package is a pack when it has this file beside its package.json. */
export const MANIFEST_FILE = "squad.json";

/** The section of AGENTS.md that the agents maintain. */
export const AGENT_NOTES_HEADING = "## Agent notes";
