import type { HostId } from "@squad/core";
import { claude } from "./claude";
import { copilot } from "./copilot";
import type { Dialect } from "./dialect";

export const DIALECTS: Record<HostId, Dialect> = { copilot, claude };
