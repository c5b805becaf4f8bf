import type { Fault } from "../finding";
import { lineOf, type Profile } from "../profile";
import { isMapping, isText } from "../values";

/** What a value must be, in words, and the test for it. */
export type Shape = [expected: string, fits: (value: unknown) => boolean];

const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

export const TEXT: Shape = ["text", isText];
export const BOOLEAN: Shape = ["true or false, without quotes", (value) => typeof value === "boolean"];
export const MAPPING: Shape = ["a mapping", isMapping];
export const TEXT_LIST: Shape = ["a list of strings", isTextList];
export const TEXT_OR_LIST: Shape = [
  "text or a list of strings",
  (value) => isText(value) || isTextList(value),
];
export const TEXT_MAPPING: Shape = [
  "a mapping of strings, with numbers and booleans in quotes",
  (value) => isMapping(value) && Object.values(value).every(isText),
];

export function oneOf(...choices: string[]): Shape {
  return [choices.join(" or "), (value) => choices.includes(value as string)];
}

/** The keys whose values do not fit, with what each should be. A key that is left out fits unless it is required. */
export function misfits(
  data: Record<string, unknown>,
  shapes: Record<string, Shape>,
  required: string[] = [],
): [key: string, expected: string][] {
  return [...Object.keys(data), ...required.filter((key) => !(key in data))]
    .filter((key) => Object.hasOwn(shapes, key) && !shapes[key]?.[1](data[key]))
    .map((key) => [key, (shapes[key] as Shape)[0]]);
}

export function typeFaults(profile: Profile, shapes: Record<string, Shape>, outcome: string): Fault[] {
  return misfits(profile.data, shapes).map(([key, expected]) => ({
    line: lineOf(profile, key),
    message: `"${key}" ${profile.data[key] === null ? "has no value" : "has the wrong type or value"}, so ${outcome}.`,
    fix: `Make it ${expected}.`,
  }));
}
