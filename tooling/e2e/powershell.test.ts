import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { scratchDir } from "../scratch";
import { FILE, project, source, succeed } from "./project";
import { asked, GATE } from "./replay/replay";

const pwsh = spawnSync("pwsh", ["-NoProfile", "-Command", "(Get-Process -Id $PID).Path"], {
  encoding: "utf8",
  env: { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" },
}).stdout?.trim();

/** Starts the gate as a hooks file says to on Windows. */
const through = (hooksFile) => (event) => [
  ...["env", "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off"],
  ...[pwsh, "-NoProfile", "-NonInteractive", "-Command", JSON.parse(hooksFile).hooks[event][0].powershell],
];

describe.runIf(pwsh)("the hooks' PowerShell commands", () => {
  it("run the loop, and keep text outside ASCII", () => {
    const repo = project();
    const chat = asked(repo, "Ändere die Summe ✓", {
      command: through(repo.read(".github/hooks/squad.json")),
    });
    chat.write({ [FILE]: source(1) });
    expect(chat.stop().refusal).toContain("Call Owl");
    expect(chat.review("Owl").brief).toContain("Ändere die Summe ✓");
    chat.review("Cat");
    expect(chat.stop().message).toContain("Squad: approved");
  });

  it("find a user's gate in a folder with an odd name", () => {
    const repo = project();
    const home = scratchDir().path("O'Brien ’s $(home)");
    repo.env.COPILOT_HOME = home;
    succeed(repo.squad("init", "--user"));
    const chat = asked(repo, "Change", { command: through(repo.read(`${home}/hooks/squad.json`)) });
    chat.write({ [FILE]: source(1) });
    expect(chat.stop().refusal).toContain("Call Owl");
  });

  it.each(["Node", "the gate"])("deny no tool without %s, and tell the user", (missing) => {
    const repo = project();
    const start = through(repo.read(".github/hooks/squad.json"));
    if (missing === "the gate") repo.write({ [GATE]: null });
    const command = (event) => start(event).toSpliced(1, 0, ...(missing === "Node" ? ["PATH=/none"] : []));
    const chat = asked(repo, "Change", { command });
    expect(chat.write({ [FILE]: source(1) })).toEqual({});
    expect(chat.stop()).toEqual({ message: expect.stringContaining("the gate could not run") });
  });
});
