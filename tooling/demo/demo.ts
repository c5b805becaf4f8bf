import { project, succeed } from "../e2e/project";
import { type Action, call, chat, copilotCli, type Step, say, write } from "../hosts";

const REQUEST = "Add a mean() to stats.js";
const code = (body: string): string => `export function mean(values) {\n${body}\n}\n`;
const DIVISION = "  return values.reduce((a, b) => a + b, 0) / values.length;";
const GUARD = '  if (values.length === 0) throw new RangeError("No values.");';

function show(speaker: string, words: string): void {
  console.log(`${speaker.padEnd(10)}${words.replaceAll("\n", `\n${" ".repeat(10)}`)}`);
}

/** Prints the first sentences of what the gate has just told the lead, then the scripted answer. */
function step(speaker: string, action: Action): Step {
  return ({ latest }) => {
    const note =
      speaker === "Capybara" && /\[squad\] (.*?)(?:, as a subagent| If you first|$)/m.exec(latest)?.[1];
    if (note) show("gate", note.replace(/, and your summary in \S+/, ".").replace(/\.?$/, "."));
    if (action.kind === "say") show(speaker, action.text.replaceAll("\n\n", "\n"));
    if (action.kind === "write") show(speaker, `(edits ${action.path})`);
    if (action.kind === "call") show(speaker, `(calls ${action.agent})`);
    return action;
  };
}

const script = {
  Capybara: [
    write("stats.js", code(DIVISION)),
    say("Done! It is too small to need a review."),
    call("Owl", "Added mean() to stats.js."),
    write("stats.js", code(`${GUARD}\n${DIVISION}`)),
    call("Owl", "mean() throws on an empty list."),
    call("Cat", "mean() throws on an empty list."),
    say("Added mean(). It throws on an empty list."),
  ],
  Owl: [
    say("CHANGES REQUIRED\n\n- Critical: `stats.js:2` An empty list gives NaN. Fix: throw."),
    say("APPROVED"),
  ],
  Cat: [say("APPROVED")],
};

async function main(): Promise<void> {
  console.log(
    "The real Copilot CLI, offline, in a scratch repository. The model is scripted; the gate is not.\n",
  );
  const repo = project();
  show("you", REQUEST);
  const steps = Object.entries(script).map(([name, actions]) => [
    `You are ${name}`,
    actions.map((action) => step(name, action)),
  ]);
  const turn = await chat(copilotCli, { cwd: repo.root, agent: "Capybara" }).send(
    REQUEST,
    Object.fromEntries(steps),
  );
  show("gate", /Squad: .*/.exec(turn.output)?.[0] ?? turn.output + turn.stderr);
  console.log(`\n$ squad status\n${succeed(repo.squad("status", "--check"))}`);
}

await main();
