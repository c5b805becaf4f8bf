import { isSquadError, jsonLines, parseJsonc } from "@squad/core";
import { mapping } from "../values";
import { readText } from "./read-text";

/** A host's JSON file. It may hold secrets, so nothing of its content goes into a message. */
export interface Settings {
  path: string;
  text: string;
  /** Empty when the file is missing or broken. */
  value: Record<string, unknown>;
  /** The first line that is not JSON, even with comments allowed. */
  brokenAt?: number;
}

export function readSettings(path: string): Settings {
  const { text } = readText(path);
  try {
    return { path, text, value: text ? mapping(parseJsonc(text, path)) : {} };
  } catch (error) {
    return { path, text, value: {}, brokenAt: (isSquadError(error) && error.problems[0]?.line) || 1 };
  }
}

/** Where a switch is on, given files in which a later one overrides an earlier one. */
export function switchedOn(files: Settings[], key: string): { file: string; line?: number } | undefined {
  const last = files.findLast(({ value }) => typeof value[key] === "boolean");
  return last?.value[key] ? { file: last.path, line: jsonLines(last.text)([key]) } : undefined;
}

export function mergedSetting(files: Settings[], key: string): Record<string, unknown> {
  return Object.assign({}, ...files.map(({ value }) => mapping(value[key])));
}
