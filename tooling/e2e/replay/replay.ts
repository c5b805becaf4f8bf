import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { type Env, type Files, scratchDir } from "../../scratch";
import { APPROVAL, type Project } from "../project";

export const GATE = ".github/squad/gate/gate.cjs";

/** What the gate printed, in the host's terms. */
export interface Answer {
  /** The reason of a denial or a block. */
  refusal?: string;
  context?: string;
  message?: string;
}

export interface ReviewResult {
  refusal?: string;
  brief?: string;
  /** How often the gate asked the reviewer to answer again. */
  askedAgain: number;
  /** What the lead was told afterwards. */
  note?: string;
}

interface ReviewOptions {
  /** The last one is repeated. `null` stands for a model that fails. */
  answers?: (string | null)[];
  summary?: string;
  /** Shell commands that the reviewer runs. */
  commands?: string[];
}

export interface ReplayOptions {
  agent?: string;
  cwd?: string;
  /** The gates that hear each event, in order. */
  gates?: string[];
  /** The program and arguments that start the gate for an event, in place of `gates`. */
  command?(event: string): string[];
  /** Sees each event before the gates do. */
  observe?(event: string, input: string, env: Env): void;
}

export interface Replay {
  transcript: string;
  fire(event: string, payload?: object): Answer;
  prompt(text: string): void;
  write(files: Files): Answer;
  shell(command: string): Answer;
  review(reviewer: string, options?: ReviewOptions): ReviewResult;
  stop(lastMessage?: string): Answer;
}

/** Plays Copilot's side of a chat against the built gate, in the order that the real CLI sends its events. */
export function replay(repo: Project, options: ReplayOptions = {}): Replay {
  const { agent = "Capybara", cwd = repo.root, gates = [repo.path(GATE)] } = options;
  const sessionId = crypto.randomUUID();
  const transcript = `.copilot/session-state/${sessionId}/events.jsonl`;
  const home = scratchDir({ [transcript]: "" });
  const transcriptPath = home.path(transcript);
  const env = { ...repo.env, COPILOT_HOME: home.path(".copilot") };
  let time = 0;

  function log(type: string, data: object): void {
    const timestamp = new Date(Math.max(time, Date.now())).toISOString();
    appendFileSync(transcriptPath, `${JSON.stringify({ type, data, timestamp })}\n`);
  }

  function fire(event: string, payload: object = {}): Answer {
    time = Math.max(time + 1, Date.now());
    const input = JSON.stringify({ sessionId, timestamp: time, cwd, ...payload });
    log("hook.start", { hookType: event });
    options.observe?.(event, input, env);
    const answers = gates.map((gate) => {
      const [program = "", ...args] = options.command?.(event) ?? [process.execPath, gate, "copilot", event];
      const { stdout, stderr, status } = spawnSync(program, args, { cwd: repo.root, env, input });
      if (status !== 0) throw new Error(`The gate failed at ${event}: ${stderr}`);
      return readAnswer(stdout.toString());
    });
    return Object.assign({}, ...answers);
  }

  function runShell(command: string, caller: object = {}): Answer {
    const tool = { ...caller, toolName: "bash", toolArgs: { command } };
    const before = fire("preToolUse", tool);
    const { status, stderr } = spawnSync("bash", ["-c", command], { cwd, env });
    if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
    return { ...before, ...fire("postToolUse", tool) };
  }

  function review(
    reviewer: string,
    { answers = [APPROVAL], summary = "Summary.", commands = [] }: ReviewOptions = {},
  ): ReviewResult {
    const tool = { toolName: "task", toolArgs: { agent_type: reviewer, name: "review", prompt: summary } };
    const { refusal } = fire("preToolUse", tool);
    if (refusal) return { refusal, askedAgain: 0 };
    const subagent = { agentId: crypto.randomUUID(), agentType: reviewer, parentAgentId: sessionId };
    const brief = fire("subagentStart", { ...subagent, transcriptPath }).context;
    for (const command of commands) runShell(command, { ...subagent, sessionId: subagent.agentId });
    for (let askedAgain = 0; askedAgain < 5; askedAgain++) {
      const response = answers[Math.min(askedAgain, answers.length - 1)];
      if (response !== null && fire("subagentStop", { ...subagent, transcriptPath, response }).refusal)
        continue;
      const after =
        response === null ? fire("postToolUseFailure", { ...tool, error: "429" }) : fire("postToolUse", tool);
      return { brief, askedAgain, note: after.context };
    }
    throw new Error("The gate never let the reviewer go.");
  }

  if (agent) log("subagent.selected", { agentName: agent, agentDisplayName: agent });
  return {
    transcript: transcriptPath,
    fire,
    review,
    shell: runShell,
    prompt: (prompt) => void fire("userPromptSubmitted", { prompt }),
    write(files) {
      const answer = fire("preToolUse", { toolName: "edit", toolArgs: { path: Object.keys(files)[0] } });
      repo.write(files);
      return answer;
    },
    stop(content = "Done.") {
      log("assistant.message", { content });
      const answer = fire("agentStop", { transcriptPath });
      if (answer.refusal) fire("userPromptSubmitted", { prompt: answer.refusal });
      return answer;
    },
  };
}

/** A chat in which the user has made a request. */
export function asked(repo: Project, request = "Change the sum", options?: ReplayOptions): Replay {
  const chat = replay(repo, options);
  chat.prompt(request);
  return chat;
}

function readAnswer(output: string): Answer {
  const reply = Object.assign(
    {},
    ...output
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
  const answer = {
    refusal: reply.permissionDecisionReason ?? reply.reason,
    context: reply.additionalContext,
    message: reply.message,
  };
  return Object.fromEntries(Object.entries(answer).filter(([, value]) => value !== undefined));
}
