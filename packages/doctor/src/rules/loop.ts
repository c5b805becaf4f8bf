import type { Agent } from "@squad/core";
import { grantsOf } from "../abilities";
import { type Fault, quote, type Rule } from "../finding";
import { locate, type Profile } from "../profile";
import { type Install, installedPath, type Survey } from "../survey";

interface Member {
  agent: Agent;
  /** The name that the lead's prompt and the gate use. */
  name: string;
  /** What the host loads under that name. */
  profile: Profile | undefined;
  /** Where Squad installs it. */
  file: string;
}

interface Loop {
  install: Install;
  lead: Member;
  reviewers: Member[];
}

function loopsOf({ installs, loaded, loader: { host }, place }: Survey): Loop[] {
  return installs.flatMap((install) => {
    const { agents = [], loops = {} } = install.team ?? {};
    const member = (id: string): Member => {
      const agent = agents.find((candidate) => candidate.id === id) as Agent;
      const name = host.callName(agent);
      // A lead is started, not called, and its ID serves for that too.
      const found = loaded.find(
        ({ profile }) => profile.name === name || (agent.role === "lead" && profile.id === id),
      );
      return {
        agent,
        name,
        profile: found?.profile,
        file: installedPath(install, host, place, host.agentFile(id)),
      };
    };
    return Object.entries(loops).map(([lead, { stages }]) => ({
      install,
      lead: member(lead),
      reviewers: stages.map(({ reviewer }) => member(reviewer)),
    }));
  });
}

function notLoaded({ name, file }: Member, { syncCommand }: Install, outcome: string): Fault {
  return {
    file,
    message: `No agent named ${quote(name)} is loaded, so ${outcome}.`,
    fix: `Restore its name, fix its other findings, or remove the profile that hides it. If the file is gone, run: ${syncCommand}`,
  };
}

export const loopRules: Rule<Survey>[] = [
  {
    name: "lead-not-loaded",
    severity: "error",
    check: (survey) =>
      loopsOf(survey).flatMap(({ install, lead }) =>
        lead.profile ? [] : notLoaded(lead, install, "its loop cannot start"),
      ),
  },
  {
    name: "reviewer-not-callable",
    severity: "error",
    check: (survey) =>
      loopsOf(survey).flatMap(({ install, lead, reviewers }) =>
        reviewers.flatMap((reviewer) => {
          if (!reviewer.profile) return notLoaded(reviewer, install, "its stage can never pass");
          const key = survey.loader.hidingKey?.(reviewer.profile.data);
          if (key) {
            return {
              ...locate(reviewer.profile, key),
              message: `"${key}" keeps the lead from calling ${quote(reviewer.name)}, so its stage can never pass.`,
              fix: "Remove that key.",
            };
          }
          return lead.profile ? leadFaults(lead.profile, reviewer.name) : [];
        }),
      ),
  },
];

function leadFaults(lead: Profile, reviewer: string): Fault | Fault[] {
  if (grantsOf(lead, "agent").length === 0) {
    return {
      ...locate(lead, "tools"),
      message: "The lead has no tool with which to call its reviewers.",
      fix: `Allow it the tool "${lead.loader.tools.agent.builtIn[0]}".`,
    };
  }
  return lead.loader
    .references(lead)
    .filter(({ limitsCalls, names }) => limitsCalls && !names.includes(reviewer))
    .map(({ key, surfaces = lead.surfaces }) => ({
      ...locate(lead, key),
      surfaces,
      message: `The lead may not call its reviewer ${quote(reviewer)}.`,
      fix: `Add it to the agents that "${key}" lists.`,
    }));
}
