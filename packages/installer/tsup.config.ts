import { readdirSync, rmSync } from "node:fs";
import { preset } from "../../tooling/build/preset";

export default {
  // A first install and a sync with no edits to merge read only the first of these.
  ...preset({
    index: "src/index.ts",
    "merge-text": "src/text/merge-text.ts",
    "unified-diff": "src/text/unified-diff.ts",
    "edit-json": "src/text/edit-json.ts",
    "replace-hooks": "src/text/replace-hooks.ts",
  }),
  external: ["pnpapi"],
  // The package exports `main` alone, whose declaration refers to no other.
  async onSuccess() {
    const internal = readdirSync("dist/types").filter((name) => name !== "index.d.ts");
    for (const name of internal) rmSync(`dist/types/${name}`, { recursive: true });
  },
};
