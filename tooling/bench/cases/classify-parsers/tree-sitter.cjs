const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const Parser = require("web-tree-sitter");

const GRAMMARS = { h: "cpp", cs: "c_sharp", kt: "kotlin", rs: "rust" };

function tokens({ type, text, children }) {
  if (type.includes("comment")) return [];
  // Not every character of a string is in a leaf.
  if (children.length === 0 || type.includes("string")) return [text.trim()];
  return [type, ...children.flatMap(tokens)];
}

Parser.init().then(async () => {
  const paths = readFileSync(0, "utf8").trim().split("\n");
  const extension = paths[0].split(".").at(-1);
  const grammar = `tree-sitter-wasms/out/tree-sitter-${GRAMMARS[extension] ?? extension}.wasm`;
  const parser = new Parser();
  parser.setLanguage(await Parser.Language.load(require.resolve(grammar)));
  for (const path of paths) {
    const tree = parser.parse(readFileSync(path, "utf8"));
    const root = tree.rootNode;
    console.log(root.hasError ? "" : createHash("md5").update(tokens(root).join("\0")).digest("hex"));
    tree.delete();
  }
});
