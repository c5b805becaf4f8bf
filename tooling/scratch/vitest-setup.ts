import { afterAll } from "vitest";
import { removeScratchDirs } from "./scratch-dir";

afterAll(removeScratchDirs);
