import standaloneCode from "ajv/dist/standalone/index.js";
import { type Plugin, preset } from "../../tooling/build/preset";
import { ajv, validate } from "./src/schema-validator";

/** What takes the place of a module, by its path. Every command loads this bundle, so each line of it is paid for. */
const REPLACEMENTS: [path: RegExp, contents: string][] = [
  [/schema-validator\.ts$/, standaloneCode(ajv, validate)],
  // Squad only reads YAML, and only with the core schema. gray-matter wants a `safeDump` that it can bind.
  [
    /js-yaml[\\/]index\.js$/,
    `exports.safeLoad = require("./lib/js-yaml/loader").safeLoad;
     exports.CORE_SCHEMA = require("./lib/js-yaml/schema/core");
     exports.safeDump = () => { throw new Error("YAML is written by writeFrontMatter."); };`,
  ],
  [/js-yaml[\\/]schema[\\/]default_\w+\.js$/, 'module.exports = require("./core");'],
  // Tables that only the formatter reads, and that are filled on load.
  [/jsonc-parser.*string-intern\.js$/, "export let cachedSpaces, cachedBreakLinesWithSpaces, supportedEols;"],
];

const replaceModules: Plugin = {
  name: "replace-modules",
  setup(build) {
    for (const [filter, contents] of REPLACEMENTS) build.onLoad({ filter }, () => ({ contents }));
  },
};

export default preset({ index: "src/index.ts" }, [replaceModules]);
