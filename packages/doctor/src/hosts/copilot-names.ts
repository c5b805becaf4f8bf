import { HOSTS } from "@squad/core";

const words = (text: string): string[] => text.trim().split(/\s+/);

export const COPILOT_KEYS = words(`
  name description tools model model-policy reasoning-effort target user-invocable disable-model-invocation
  include-custom-instructions mcp-servers skills hooks github metadata deferred-tool-loading strict-tools-list
  agents handoffs argument-hint
`);

/** VS Code writes these as `set/tool`, and still takes the bare name. */
const VSCODE_TOOL_SETS = {
  agent: "runSubagent",
  edit: "createDirectory createFile createJupyterNotebook editFiles editNotebook rename",
  execute: `awaitTerminal createAndRunTask getTaskOutput getTerminalOutput killTerminal runInTerminal
    runNotebookCell runTask runTests sendToTerminal testFailure`,
  read: `getNotebookSummary getTaskOutput problems readFile readNotebookCellOutput terminalLastCommand
    terminalSelection viewImage`,
  search: "changes codebase fileSearch listDirectory searchResults textSearch usages",
  vscode: `askQuestions extensions getProjectSetupInfo installExtension memory newWorkspace openSimpleBrowser
    runCommand vscodeAPI`,
  web: "fetch githubRepo githubTextSearch",
};

export const COPILOT_TOOLS = [
  // The portable names come first, so that they are the ones suggested.
  ...words("read search edit execute agent web todo"),
  ...words("shell custom-agent Task NotebookRead MultiEdit Write NotebookEdit WebSearch WebFetch TodoWrite"),
  ...words(`bash powershell read_bash stop_bash list_bash view read_file create grep glob rg apply_patch ask_user skill sql
    str_replace str_replace_editor web_fetch web_search update_todo read_agent write_agent list_agents`),
  ...words("vscode browser github new think todos findTestFiles runCommands runTasks runNotebooks"),
  ...Object.entries(VSCODE_TOOL_SETS).flatMap(([set, tools]) =>
    words(tools).flatMap((tool) => [tool, `${set}/${tool}`]),
  ),
];

/** The CLI's, then VS Code's. */
export const COPILOT_BUILT_IN_AGENTS = [...HOSTS.copilot.reservedNames, ...words("agent ask edit plan")];

/** The events that a profile's own `hooks` may name. */
export const COPILOT_HOOK_EVENTS = words(`
  sessionStart sessionEnd userPromptSubmitted userPromptTransformed preToolUse postToolUse postToolUseFailure
  preMcpToolCall agentStop subagentStart subagentStop errorOccurred preCompact permissionRequest notification
  SessionStart SessionEnd UserPromptSubmit PreToolUse PostToolUse PostToolUseFailure Stop SubagentStart
  SubagentStop ErrorOccurred PreCompact PermissionRequest Notification
`);
