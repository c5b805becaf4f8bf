import { C_FAMILY } from "./c-family";
import { CONFIGURATION } from "./configuration";
import type { Language } from "./language";
import { SCRIPTING } from "./scripting";

export type { Language };

const LANGUAGES = [...C_FAMILY, ...SCRIPTING, ...CONFIGURATION];

/** What a test compares byte for byte, or a generator copies, is data in whatever language it is written. */
const DATA_FOLDER = /(^|\/)(testdata|__snapshots__|__fixtures__|fixtures|golden)\//;

export function languageOf(path: string, text: string): Language | undefined {
  if (DATA_FOLDER.test(path)) return undefined;
  const shebang = /(^|\/)[^./]+$/.test(path) && /^#!.*/.exec(text)?.[0];
  return LANGUAGES.find(
    ({ files, interpreter }) => files.test(path) || (shebang && interpreter?.test(shebang)),
  );
}
