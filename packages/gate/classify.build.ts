import { resolve } from "node:path";
import type { Options } from "tsup";

/** Node is given these libraries as CommonJS, which cannot be tree-shaken. Their ES modules save 150 KB. */
const ES_MODULES: Record<string, string> = {
  yaml: "yaml/browser/dist/parse/lexer.js",
  "sucrase/dist/parser/index.js": "sucrase/dist/esm/parser/index.js",
  "sucrase/dist/parser/tokenizer/types.js": "sucrase/dist/esm/parser/tokenizer/types.js",
};

export const classifyPlugins: NonNullable<Options["esbuildPlugins"]> = [
  {
    name: "classify-es-modules",
    setup(build) {
      build.onResolve({ filter: /^(yaml$|sucrase\/)/ }, ({ path, importer }) => {
        const file = /classify[\\/]engines/.test(importer) && ES_MODULES[path];
        return file ? { path: resolve("node_modules", file) } : undefined;
      });
    },
  },
];
