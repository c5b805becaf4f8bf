import type { ErrorObject } from "ajv";
import { MANIFEST_VERSION, type Manifest } from "./manifest";
import { jsonLines, parseJsonc, repeatedKeys } from "./parse-jsonc";
import { schemaErrors } from "./schema-errors";
import { SquadError } from "./squad-error";
import { suggest } from "./suggest";

/** More than this says that the file is something else altogether. */
const MAX_PROBLEMS = 100;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  integer: "a whole number",
  object: "an object",
  string: "a string",
};

const PATTERN_NAMES: Record<string, string> = {
  id: "a lower-case name such as api-reviewer",
  packageName: "a package name such as @squad/trio, with no version",
  line: "one line of text",
};

export const isAgentId = (id: string): boolean => schemaErrors({ agents: { [id]: false } }).length === 0;
export const isPackageName = (name: string): boolean =>
  name.length <= 214 && schemaErrors({ extends: [name] }).length === 0;

/** Parses a config.json or a squad.json, and reports every problem at once. */
export function parseManifest(text: string, file: string): Manifest {
  const value = parseJsonc(text, file);
  const version = (value as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > MANIFEST_VERSION) {
    throw new SquadError("incompatible-core", `${file} has format ${version}, which needs a newer Squad.`, {
      hint: `This @squad/core reads format ${MANIFEST_VERSION}. Upgrade your Squad packs.`,
    });
  }
  const repeats = repeatedKeys(text).map(({ key, line }) => ({
    file,
    line,
    message: `"${key}" is there twice. Join the two into one.`,
  }));
  const errors = schemaErrors(value);
  if (errors.length + repeats.length === 0) return value as Manifest;

  const lineOf = jsonLines(text);
  const problems = errors
    // These two only say that an error below them was reported.
    .filter(({ keyword }) => keyword !== "if" && keyword !== "propertyNames")
    .slice(0, MAX_PROBLEMS)
    .map((error) => {
      const path = pathOf(error);
      return { file, line: lineOf(path), message: `${path.join(".") || "The file"} ${explain(error)}` };
    });
  throw new SquadError("invalid-manifest", `${file} is not valid.`, {
    problems: [...repeats.slice(0, MAX_PROBLEMS), ...problems],
  });
}

function pathOf({ instancePath, params, propertyName }: ErrorObject): string[] {
  const key: string | undefined = params.additionalProperty ?? propertyName;
  return [...instancePath.split("/").slice(1), ...(key === undefined ? [] : [key])];
}

function explain({ keyword, params, data, parentSchema, schemaPath }: ErrorObject): string {
  const found = JSON.stringify(data)?.slice(0, 60);
  switch (keyword) {
    case "additionalProperties":
      return `is not a known key. ${suggest(params.additionalProperty, Object.keys(parentSchema?.properties))}`;
    case "enum":
      if (typeof params.allowedValues[0] === "number")
        return `must be the number ${params.allowedValues.join(" or ")}, not ${found}.`;
      return `cannot be ${found}. ${suggest(String(data), params.allowedValues.map(String))}`;
    case "type": {
      const types: string[] = [params.type].flat();
      return `must be ${types.map((type) => TYPE_NAMES[type]).join(" or ")}, not ${found}.`;
    }
    case "pattern":
      return `must be ${PATTERN_NAMES[schemaPath.split("/").at(-2) ?? ""]}, not ${found}.`;
    case "minimum":
      return `must be at least ${params.limit}, not ${found}.`;
    case "maximum":
      return `must be at most ${params.limit}, not ${found}.`;
    default:
      return "must not be empty.";
  }
}
