import { asProject, FILE, type Project, packBin, project, source } from "../e2e/project";
import { scratchRepo } from "../scratch";
import { addOldRuns, checkpoint, codeOf, profiles, projectOf } from "./inputs";
import { measure, node } from "./measure";
import { timingHeader, timingRow } from "./table";

const INSTALLED = [".github", "AGENTS.md", "fork"];

export function commands(): void {
  timingHeader("Commands", "Command");
  for (const count of [1_000, 50_000]) bySize(projectOf(count), `${count.toLocaleString("en")} files`);

  for (const count of [3, 226, 2_260]) {
    const repo = project({ files: profiles(count - 3) });
    const input = `${count.toLocaleString("en")} profiles`;
    time(repo, "doctor", input);
    if (count > 226) time(repo, "sync", input);
    if (count > 3) time(asProject(scratchRepo(profiles(count))), "doctor", `${input}, without Squad`);
  }

  const repo = project({ files: { "big.js": codeOf(170_000) } });
  repo.write({ "big.js": codeOf(170_000).replaceAll("const", "let") });
  time(repo, "classify", "a 5 MB file");
  addOldRuns(repo, 1_000);
  time(repo, "status", "1,000 runs");
  time(repo, "status --all", "1,000 runs");
}

function bySize(repo: Project, input: string): void {
  addOldRuns(repo, 1);
  for (const command of ["sync", "agents-md --json", "doctor", "status"]) time(repo, command, input);
  repo.write({ [FILE]: source(99, "Why.") });
  time(repo, "classify", input);
  if (input.startsWith("1,")) {
    for (const command of ["specialist fox --role reviewer", "fork fork --name fork", "remove"])
      time(repo, command, input);
  }
  repo.squad("remove");
  repo.write({ ".github/squad": null, "AGENTS.md": null });
  time(repo, "init", input);
}

function time(repo: Project, command: string, input: string): void {
  const job = { command: node(packBin("trio"), ...command.split(" ")), cwd: repo.root, env: repo.env };
  const writes = /^(init|specialist|fork|remove)/.test(command);
  timingRow(
    `\`${command.split(" ")[0]}${command.endsWith("--all") ? " --all" : ""}\`, ${input}`,
    measure({ ...job, reset: writes ? checkpoint(repo, ...INSTALLED) : undefined }),
  );
}
