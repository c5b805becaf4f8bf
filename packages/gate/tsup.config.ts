import { preset } from "../../tooling/build/preset";

export default preset({ index: "src/index.ts", gate: "src/gate.ts" });
