import {
  findNodeAtLocation,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { normalizeText } from "./markdown";
import { SquadError } from "./squad-error";

const OPTIONS = { allowTrailingComma: true };

/** Reads JSON as people write it: with comments, trailing commas or a byte order mark. */
export function parseJsonc(source: string, file: string): unknown {
  const text = normalizeText(source);
  const errors: ParseError[] = [];
  const value = withinDepth(file, () => parse(text, errors, OPTIONS));
  const [first] = errors;
  if (!first) return value;
  const fault = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  throw new SquadError("invalid-json", `${file} is not valid JSON.`, {
    problems: [{ file, line: lineAt(text, first.offset), message: fault.toLowerCase() }],
    hint: "Fix that line, and save the file as UTF-8.",
  });
}

/** The parser is recursive, so the call stack is its limit. */
function withinDepth<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new SquadError("invalid-json", `${file} is nested thousands of levels deep.`, {
      hint: "Check that it is the right file.",
    });
  }
}

/** The keys that an object has twice. JSON would silently keep only the last. */
export function repeatedKeys(source: string): { key: string; line: number }[] {
  const repeated: { key: string; line: number }[] = [];
  const open: Set<string>[] = [];
  visit(
    normalizeText(source),
    {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line) {
        if (open.at(-1)?.has(key)) repeated.push({ key, line: line + 1 });
        open.at(-1)?.add(key);
      },
    },
    OPTIONS,
  );
  return repeated;
}

/** Gives a function from a value's path to the line that it is on. */
export function jsonLines(source: string): (path: string[]) => number | undefined {
  const text = normalizeText(source);
  const tree = parseTree(text, [], OPTIONS);
  return (path) => {
    const segments = path.map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    const node = tree && findNodeAtLocation(tree, segments);
    return node && lineAt(text, node.offset);
  };
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
