import { preset } from "../../tooling/build/preset";

// A first install and a sync with no edits to merge read only the first of these.
export default preset({
  index: "src/index.ts",
  "merge-text": "src/text/merge-text.ts",
  "unified-diff": "src/text/unified-diff.ts",
  "edit-json": "src/text/edit-json.ts",
  "replace-hooks": "src/text/replace-hooks.ts",
});
