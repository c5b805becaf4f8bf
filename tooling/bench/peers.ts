import { project } from "../e2e/project";
import { bytesIn } from "../release/bytes-in";
import { run } from "../release/run";
import { managerEnv, packTarballs } from "../release/tarballs";
import { type Env, type Files, scratchDir, scratchEnv, scratchRepo } from "../scratch";
import { checkpoint } from "./inputs";
import { type Job, measure, node } from "./measure";
import { header, row } from "./table";

interface Tool {
  name: string;
  packages: string[];
  bin: string;
  /** Where it reads its agents from. */
  sources?: string;
  install: string;
  sync: string;
}

const AGENTLOOM = "--local --providers copilot --yes";
const RULER = "apply --agents copilot --subagents";
const RULESYNC = "generate --targets copilot --features subagents";

const PEERS: Tool[] = [
  {
    name: "agentloom 0.1.13",
    packages: ["agentloom@0.1.13"],
    bin: "agentloom",
    sources: "team/agents",
    install: `add ./team ${AGENTLOOM}`,
    sync: `sync ${AGENTLOOM}`,
  },
  {
    name: "ruler 0.3.44",
    packages: ["@intellectronica/ruler@0.3.44"],
    bin: "ruler",
    sources: ".ruler/agents",
    install: RULER,
    sync: RULER,
  },
  {
    name: "rulesync 17.0.0",
    packages: ["rulesync@17.0.0"],
    bin: "rulesync",
    sources: ".rulesync/subagents",
    install: RULESYNC,
    sync: RULESYNC,
  },
];

const OFFLINE = {
  AGENTLOOM_DISABLE_UPDATE_NOTIFIER: "1",
  AGENTLOOM_DISABLE_TELEMETRY: "1",
  AGENTLOOM_DISABLE_MANAGE_AGENTS_PROMPT: "1",
  DO_NOT_TRACK: "1",
};

/** Downloads the peers from npm into a scratch folder, so it runs only when it is asked for by name. */
export async function peers(): Promise<void> {
  const { classic: _, duo: __, ...trio } = await packTarballs();
  const squad = { name: "Squad", packages: Object.values(trio), bin: "squad", install: "init", sync: "sync" };
  const ours = await setUp(squad, managerEnv());

  header(
    "Installing three agents",
    "Tool",
    "Install, × `node -e 0`",
    "Sync",
    "Squad's install ÷ this",
    "Squad's sync ÷ this",
    "Peak MB",
    "MB on disk",
  );
  for (const tool of [squad, ...PEERS]) {
    const theirs = tool === squad ? ours : await setUp(tool, process.env as Env);
    const [install, sync] = [measure(theirs.install), measure(theirs.sync)];
    const sideBySide = (job: "install" | "sync"): string =>
      tool === squad ? "" : measure(ours[job], [theirs[job]]).ratio.toFixed(2);
    row(
      ...[
        tool.name,
        install.ratio.toFixed(2),
        sync.ratio.toFixed(2),
        sideBySide("install"),
        sideBySide("sync"),
      ],
      ...[Math.max(install.megabytes, sync.megabytes).toFixed(0), (theirs.bytes / 1e6).toFixed(2)],
    );
  }
}

async function setUp(tool: Tool, npmEnv: Env): Promise<{ install: Job; sync: Job; bytes: number }> {
  const home = scratchDir({ "package.json": "{}" });
  await run(`npm install --ignore-scripts ${tool.packages.join(" ")}`, { root: home.root, env: npmEnv });
  const job = (args: string): Job & { root: string } => {
    const repo = scratchRepo({
      "AGENTS.md": "Rules.\n",
      ".ruler/AGENTS.md": "Rules.\n",
      ...agentsIn(tool.sources),
    });
    const reset = checkpoint(repo, ".github", ".agents", ".vscode", ".gitignore");
    const command = node(home.path("node_modules/.bin", tool.bin), ...args.split(" "));
    return { command, root: repo.root, cwd: repo.root, env: scratchEnv(OFFLINE), reset };
  };
  const [install, sync] = [job(tool.install), job(tool.sync)];
  await run(install.command.join(" "), sync);
  return { install, sync: { ...sync, reset: undefined }, bytes: bytesIn(home.path("node_modules")) };
}

/** Trio's own three profiles, with the front matter that every peer takes. */
function agentsIn(folder: string | undefined): Files {
  if (!folder) return {};
  const repo = project();
  const agents = ["capybara", "owl", "cat"].map((name) => [
    `${folder}/${name}.md`,
    repo
      .read(`.github/agents/${name}.agent.md`)
      .replace(/^---.*?---/s, `---\nname: ${name}\ndescription: Works.\n---`),
  ]);
  return Object.fromEntries(agents);
}
