export { type Files, type ScratchDir, scratchDir } from "./scratch-dir";
export { type Env, scratchEnv } from "./scratch-env";
export { type ScratchRepo, scratchRepo } from "./scratch-repo";
