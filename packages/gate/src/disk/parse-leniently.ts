// An entry of its own, so that the parser is loaded only for a config that may switch the gate off.
export { parse } from "jsonc-parser";
