import { APPROVAL, FILE, project, source } from "../e2e/project";
import { call, chat, copilotCli, read, type Script, say, shell, write } from "../hosts";
import { type ScratchRepo, scratchRepo } from "../scratch";
import { header, row } from "./table";

const SUMMARY = `Added one to the sum in ${FILE}, as asked. The tests and the linter pass.`;
const FILES = { [FILE]: source(), "AGENTS.md": "Rule: sums stay pure.\n" };
const edit = write(FILE, source(1));
const runTests = shell(`node --check ${FILE}`);
const done = say("Done, and approved.");

/** The profile sizes of a published squad that keeps the same loop in its prompts. */
const PROSE_PROFILES = { Capybara: 24_245, Owl: 10_979, Cat: 7_568 };

/** The models do the bookkeeping, and pass the change on by a report's path. */
const PROSE_STEPS: Script = {
  "You are Capybara": [
    ...[edit, shell("date +%Y%m%d_%H%M%S"), write("implementation_1.md", SUMMARY)],
    ...[call("Owl", "Review implementation_1.md"), call("Cat", "Review implementation_1.md"), done],
  ],
  "You are Owl": [
    read("implementation_1.md"),
    read(FILE),
    runTests,
    write("review_1.md", APPROVAL),
    say(APPROVAL),
  ],
  "You are Cat": [
    read("implementation_1.md"),
    read(FILE),
    write("docstring_review_1.md", APPROVAL),
    say(APPROVAL),
  ],
};

/** Owl still opens the file and runs the tests. Cat's brief holds each comment with its code. */
const SQUAD_STEPS: Script = {
  "You are Capybara": [edit, call("Owl", SUMMARY), call("Cat", SUMMARY), done],
  "You are Owl": [read(FILE), runTests, say(APPROVAL)],
  "You are Cat": [say(APPROVAL)],
};

export async function reviewCost(): Promise<void> {
  const profiles = Object.entries(PROSE_PROFILES).map(([name, size]) => [
    `.github/agents/${name}.agent.md`,
    `---\nname: ${name}\ndescription: Works.\n---\nYou are ${name}.`.padEnd(size, " Follow the loop."),
  ]);
  const prose = await cost(scratchRepo({ ...FILES, ...Object.fromEntries(profiles) }), PROSE_STEPS);
  const repo = project({ files: FILES });
  const squad = await cost(repo, SQUAD_STEPS);
  if (!repo.status().approved) throw new Error("The pass did not end approved.");

  header("One clean pass after the edit", "Loop", "Model calls", "Request KB");
  row("In prose", prose.calls, (prose.bytes / 1000).toFixed(0));
  row("Trio", squad.calls, (squad.bytes / 1000).toFixed(0));
  row("Trio ÷ prose", (squad.calls / prose.calls).toFixed(2), (squad.bytes / prose.bytes).toFixed(2));
}

async function cost(repo: ScratchRepo, script: Script): Promise<{ calls: number; bytes: number }> {
  const turn = await chat(copilotCli, { cwd: repo.root, agent: "Capybara" }).send(
    "Add one to the sum",
    script,
  );
  const afterEdit = turn.requests.slice(1);
  return { calls: afterEdit.length, bytes: afterEdit.reduce((total, { bytes }) => total + bytes, 0) };
}
