import { HOSTS, type Team } from "@squad/core";
import { parseHosts, SITE_FLAGS } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import { runSync, WRITE_FLAGS } from "../cli/run-sync";
import { repositorySite, type Site, userSite } from "../disk/site";
import type { Texts } from "../plan/lock";

const AGENTS_MD = "AGENTS.md";

export default defineCommand({
  flags: {
    ...SITE_FLAGS,
    host: {
      ...SITE_FLAGS.host,
      description: "The hosts to add: copilot (the default), claude, or copilot,claude",
    },
    ...WRITE_FLAGS,
  },
  async run({ flags }, context) {
    const hosts = parseHosts(flags.host);
    const sites = flags.user
      ? (hosts ?? ["copilot"]).map((id) => userSite(id, context))
      : [repositorySite(context)];
    let worst = 0;
    for (const site of sites) {
      const { code, state } = await runSync(site, context, {
        mode: flags["dry-run"] ? "dry-run" : "apply",
        allowDowngrade: flags["allow-downgrade"],
        choiceFor: () => (flags.force ? "force" : undefined),
        request: async () =>
          site.userHost ? { init: true } : { init: true, hosts, started: await startAgentsMd(site) },
      });
      if (code === 0 && !flags["dry-run"])
        context.out(nextSteps(site, state.team, AGENTS_MD in state.record.started));
      worst = Math.max(worst, code);
    }
    return worst;
  },
});

async function startAgentsMd({ root, folder }: Site): Promise<Texts> {
  if (folder.list(".").some((name) => name.toLowerCase() === AGENTS_MD.toLowerCase())) return {};
  const { detect, renderAgentsMd } = await import("@squad/agents-md");
  return { [AGENTS_MD]: renderAgentsMd(await detect(root)) };
}

function nextSteps(site: Site, { hosts, loops, gate }: Team, startedRules: boolean): string {
  const starts = hosts.flatMap((host) => Object.keys(loops).map((lead) => HOSTS[host].startCommand(lead)));
  const steps = [
    startedRules &&
      `Read ${site.folder.show(AGENTS_MD)}, and add your project's rules: the reviewers hold changes to them.`,
    site.gitDir && "Commit these files, so that everyone gets the same team.",
    gate &&
      !site.userHost &&
      !site.gitDir &&
      "Run `git init`: the gate needs git, and until then the loop is not enforced.",
    `Start a chat: ${starts.join("  or  ")}`,
    gate &&
      !site.userHost &&
      hosts.includes("copilot") &&
      "When Copilot asks, trust this folder, or it will skip the gate. With -p, pass --trust-folder.",
  ];
  return ["", "Next:", ...steps.filter(Boolean).map((step) => `  - ${step}`)].join("\n");
}
