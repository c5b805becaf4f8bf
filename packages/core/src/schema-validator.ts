import { Ajv, type ValidateFunction } from "ajv";
import schema from "../schema.json";
import type { Manifest } from "./manifest";

// The build replaces this module with the code that Ajv generates, so that users never load Ajv itself.
export const ajv: Ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  verbose: true,
  messages: false,
  code: { source: true, esm: true },
});

export const validate: ValidateFunction<Manifest> = ajv.compile<Manifest>(schema);
