/** Each engine is a file of its own, read only when a changed file needs it. */
export const classifyEntries: Record<string, string> = {
  classify: "src/classify/index.ts",
  "classify-prism": "src/classify/engines/prism.ts",
  "classify-highlight": "src/classify/engines/highlight.ts",
  "classify-sucrase": "src/classify/engines/sucrase.ts",
  "classify-yaml": "src/classify/engines/yaml.ts",
};
