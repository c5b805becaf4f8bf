declare module "prismjs/components/prism-core.js" {
  import Prism from "prismjs";
  export default Prism;
}

/** Each of these adds a grammar to the global that the core defines. */
declare module "prismjs/components/*";

declare module "sucrase/dist/parser/index.js" {
  export * from "sucrase/dist/types/parser/index";
}

declare module "sucrase/dist/parser/tokenizer/types.js" {
  export * from "sucrase/dist/types/parser/tokenizer/types";
}
