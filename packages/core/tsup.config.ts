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

/** The one function of each module that is read only when it is first called. Most commands call neither. */
const DEFERRED = { "parse-yaml-header": "parseYamlHeader", "schema-errors": "schemaErrors" };

const deferModules: Plugin = {
  name: "defer-modules",
  setup(build) {
    build.onResolve({ filter: /./, namespace: "deferred" }, ({ path }) => ({ path, external: true }));
    for (const [file, name] of Object.entries(DEFERRED)) {
      const contents = `export const ${name} = (input) => require("./${file}.cjs").${name}(input);`;
      const filter = new RegExp(`^\\./${file}$`);
      build.onResolve({ filter }, ({ path }) => ({ path, namespace: "deferred" }));
      build.onLoad({ filter, namespace: "deferred" }, () => ({ contents }));
    }
  },
};

const entries = ["index", ...Object.keys(DEFERRED)].map((file) => [file, `src/${file}.ts`]);

export default preset(Object.fromEntries(entries), [deferModules, replaceModules]);
