import { chat } from "./chat";
import { copilotCli } from "./copilot-cli";
import type { ChatOptions } from "./host";

/** The names of the custom agents that the Copilot CLI loads in a folder, hidden reviewers included. */
export async function offeredAgents(options: Pick<ChatOptions, "cwd" | "env" | "args">): Promise<string[]> {
  // The CLI has no command for this, but lists them all when asked for one that does not exist.
  const { stderr } = await chat(copilotCli, { ...options, agent: crypto.randomUUID() }).send("Hello");
  const listed = /^No such agent: .*?, available:(.*)$/m.exec(stderr)?.[1]?.trim();
  if (listed === undefined) throw new Error(`Copilot did not list its agents:\n${stderr}`);
  return listed ? listed.split(", ") : [];
}
