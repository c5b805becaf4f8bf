import { writeFrontMatter } from "./front-matter";
import type { Host } from "./hosts/host";
import { REPORTS_DIR } from "./layout";
import { codeSpan, normalizeText, oneLine } from "./markdown";
import { SquadError } from "./squad-error";
import type { Agent, Loop, Stage, Team } from "./team";

export const GENERATED_MARK = "Installed by Squad. Edit freely: upgrades are merged with your changes.";

/** The whole text of an agent's file for one host. */
export function renderAgent(agent: Agent, team: Team, host: Host): string {
  const loop = agent.role === "lead" ? team.loops[agent.id] : undefined;
  const body = [
    agent.body,
    agent.strictness && team.roles[`${agent.strictness}.md`],
    host.replacesSystemPrompt && (loop || agent.role === "builder") && team.roles["working-habits.md"],
    loop && specialistsSection(loop, team, host),
    loop && loopSection(loop, team, host),
    agent.role === "reviewer" && team.roles["reviewing.md"],
    agent.tone && `## Tone\n\n${agent.tone}`,
    agent.instructions.length > 0 && ["## From this team", ...agent.instructions].join("\n\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
  if (host.maxBodyLength && body.length > host.maxBodyLength) {
    const message = `${agent.name}'s prompt has ${body.length} characters; ${host.title} takes ${host.maxBodyLength}.`;
    throw new SquadError("profile-too-long", message, {
      hint: `Shorten ${agent.source.profile} or the agent's "instructions". Project rules belong in AGENTS.md.`,
    });
  }
  return writeFrontMatter(GENERATED_MARK, host.frontMatter(agent, team), normalizeText(body));
}

function specialistsSection({ specialists }: Loop, team: Team, host: Host): string | undefined {
  if (specialists.length === 0) return undefined;
  const lines = specialists.map((id) => {
    const agent = agentOf(team, id);
    const work = agent.paths ? `work on ${globList(agent.paths)}` : "work that fits";
    const duty = agent.role === "builder" ? `Hand it the ${work}.` : "Ask it questions that fit.";
    return `- **${host.callName(agent)}**: ${agent.description.replace(/[\p{L}\p{N}]$/u, "$&.")} ${duty}`;
  });
  return fill(team.roles["specialists.md"], { specialists: lines.join("\n") });
}

function loopSection({ stages }: Loop, team: Team, host: Host): string {
  const lines = stages.map((stage, index) => {
    const reviewer = host.callName(agentOf(team, stage.reviewer));
    const rounds = `${stage.maxIterations} round${stage.maxIterations === 1 ? "" : "s"}`;
    const focus = stage.focus ? ` Put this in the hand-off: ${oneLine(stage.focus)}` : "";
    return `${index + 1}. **${reviewer}**, ${scope(stage)}. At most ${rounds}. Report: \`${stage.report}_N.md\`.${focus}`;
  });
  return fill(team.roles["loop.md"], { stages: lines.join("\n"), reports: REPORTS_DIR });
}

function scope({ on, paths }: Stage): string {
  const where = paths ? ` in ${globList(paths)}` : "";
  return on === "code"
    ? `for a change to code${where} (not to comments or documentation alone)`
    : `for any change${where}`;
}

function globList(globs: string[]): string {
  return globs.map(codeSpan).join(", ");
}

function agentOf(team: Team, id: string): Agent {
  return team.agents.find((agent) => agent.id === id) as Agent;
}

/** One pass, so that a value that looks like a placeholder stays text. */
function fill(template: string | undefined, values: Record<string, string>): string {
  return (template ?? "").replace(/\{\{(\w+)\}\}/g, (placeholder, key: string) => values[key] ?? placeholder);
}
