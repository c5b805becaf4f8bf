import type { HostId } from "../manifest";
import { claude } from "./claude";
import { copilot } from "./copilot";
import type { Host } from "./host";

export const HOSTS: Record<HostId, Host> = { copilot, claude };
