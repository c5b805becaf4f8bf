import type { ErrorObject } from "ajv";
import { validate } from "./schema-validator";

export function schemaErrors(manifest: unknown): ErrorObject[] {
  return validate(manifest) ? [] : (validate.errors ?? []);
}
