// TypeScript 5, under an alias: the workspace has version 7, which has no parser to call.
const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const ts = require("typescript5");

function tokens(node) {
  if (ts.isJSDoc(node) || (ts.isJsxExpression(node) && !node.expression)) return [];
  if (ts.isJsxText(node)) return node.containsOnlyTriviaWhiteSpaces ? [] : [node.text];
  if (ts.isToken(node)) return [node.getText()];
  return [node.kind, ...node.getChildren().flatMap(tokens)];
}

for (const path of readFileSync(0, "utf8").trim().split("\n")) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const parses = file.parseDiagnostics.length === 0;
  console.log(parses ? createHash("md5").update(tokens(file).join("\0")).digest("hex") : "");
}
