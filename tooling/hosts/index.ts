import { claudeCode } from "./claude-code";
import { copilotCli } from "./copilot-cli";
import { copilotSdk } from "./copilot-sdk";

export { type Chat, chat, type Turn } from "./chat";
export type { ChatOptions, Host } from "./host";
export { offeredAgents } from "./offered-agents";
export * from "./script";
export { claudeCode, copilotCli, copilotSdk };

export const hosts = [copilotCli, copilotSdk, claudeCode];
