import { HOSTS, RULES_FILE, type Team } from "@squad/core";
import { parseHosts, SITE_FLAGS } from "../cli/choose-sites";
import { defineCommand } from "../cli/command";
import { runSync, WRITE_FLAGS } from "../cli/run-sync";
import { repositorySite, type Site, userSite } from "../disk/site";
import type { Texts } from "../plan/lock";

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
    return runSync(sites, context, (site) => ({
      mode: flags["dry-run"] ? "dry-run" : "apply",
      allowDowngrade: flags["allow-downgrade"],
      choiceFor: () => (flags.force ? "force" : undefined),
      async request() {
        const started = site.userHost ? {} : await startRules(site);
        return {
          init: true,
          hosts: site.userHost ? undefined : hosts,
          started,
          closing: ({ team }, changed) =>
            nextSteps(site, team, { changed, startedRules: RULES_FILE in started }),
        };
      },
    }));
  },
});

async function startRules({ root, folder }: Site): Promise<Texts> {
  if (folder.list(".").some((name) => name.toLowerCase() === RULES_FILE.toLowerCase())) return {};
  const { detect, renderAgentsMd } = await import("@squad/agents-md");
  return { [RULES_FILE]: renderAgentsMd(await detect(root)) };
}

function nextSteps(
  { folder, gitDir, userHost }: Site,
  team: Team,
  { changed, startedRules }: Record<"changed" | "startedRules", boolean>,
): string[] {
  const starts = team.hosts.flatMap((host) => Object.keys(team.loops).map(HOSTS[host].startCommand));
  const gated = team.gate && !userHost;
  const steps = [
    startedRules &&
      `Read ${folder.show(RULES_FILE)}, and add your project's rules: the reviewers hold changes to them.`,
    changed && gitDir && "Commit these files, so that everyone gets the same team.",
    gated && !gitDir && "Run `git init`: the gate needs git, and until then the loop is not enforced.",
    `Start a chat: ${starts.join("  or  ")}`,
    ...team.hosts.map((id) => (userHost ? HOSTS[id].cautions.user : gated && HOSTS[id].cautions.gate)),
  ];
  return ["Next:", ...steps.filter(Boolean).map((step) => `  - ${step}`)];
}
