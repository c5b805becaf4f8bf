import { preset } from "../../tooling/build/preset";

export default preset({
  index: "src/index.ts",
  toml: "src/read/parse-toml.ts",
  yaml: "src/read/parse-yaml.ts",
});
