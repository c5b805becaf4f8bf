import type { HostId } from "@squad/core";
import { claude } from "./claude";
import { copilot } from "./copilot";
import type { Loader } from "./loader";

export const LOADERS: Record<HostId, Loader> = { copilot, claude };
