import standaloneCode from "ajv/dist/standalone/index.js";
import { preset } from "../../tooling/build/preset";
import { ajv, validate } from "./src/schema-validator";

export default preset({ index: "src/index.ts" }, [
  {
    name: "precompiled-validator",
    setup(build) {
      build.onLoad({ filter: /schema-validator\.ts$/ }, () => ({ contents: standaloneCode(ajv, validate) }));
    },
  },
]);
