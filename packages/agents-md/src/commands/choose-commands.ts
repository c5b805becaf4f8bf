import { type Commands, commandsBy, KINDS } from "../detection";
import type { CiCommand } from "../read/ci-commands";
import type { Found, Project } from "../read-project";
import type { Offers } from "../toolchain";
import { lints, rewrites, runOnceOption, runsHooks, runsTests, watches } from "./effects";
import type { Expand } from "./expand-task";
import { SCORE } from "./score";
import { callOf, quotePath, withoutLauncher } from "./shell";
import { type Candidate, taskCandidates } from "./task-candidates";

type Sourced = Candidate & { source: string };

interface Ranked extends Sourced {
  toolchain: string;
  /** Rivals such as Maven and Gradle share it. A task runner has none. */
  language?: string;
}

/** For each kind, the best command and then the best for each of the project's other languages. */
export function chooseCommands(project: Project, expand: Expand): Commands {
  const { folder, found, ci } = project;
  const ciCalls = ci.map(({ run }) => `${callOf(run)} `);
  const mainLanguage = found.find(({ toolchain }) => toolchain.languages)?.toolchain.languages?.[0];
  const enter = folder.path === "." ? "" : `cd ${quotePath(folder.path)} && `;

  const ranked = found.flatMap((entry): Ranked[] => {
    const { toolchain, findings } = entry;
    const language = toolchain.languages?.[0];
    const asRunner = SCORE.wrapper + (findings.oftenStale ? SCORE.drawback : 0);
    const handicap = language ? (language === mainLanguage ? 0 : SCORE.secondary) : asRunner;
    return candidatesOf(entry, project, expand).map((candidate) => {
      const call = `${callOf(candidate.run)} `;
      const inCi = !candidate.isAmended && ciCalls.some((line) => line.startsWith(call));
      const score = candidate.score + handicap + (inCi ? SCORE.inCi : 0);
      const run = (findings.fromRoot ? "" : enter) + candidate.run;
      return { ...candidate, run, score, toolchain: toolchain.name, language };
    });
  });
  ranked.push(...ci.flatMap((line) => ciOnly(line, enter)));
  ranked.sort((a, b) => b.score - a.score);

  return commandsBy((kind) => {
    const covered = new Set([mainLanguage, undefined]);
    return ranked
      .filter((candidate) => candidate.kind === kind)
      .flatMap(({ run, source, toolchain, language }, index, [main]) => {
        if (index > 0 && covered.has(language)) return [];
        covered.add(language);
        // The main command may be a line of CI that is this language's own command too.
        return index > 0 && run === main?.run ? [] : { run, source, toolchain };
      });
  });
}

function candidatesOf({ manifest, findings }: Found, project: Project, expand: Expand): Sourced[] {
  const from = (file: string, candidates: Candidate[]): Sourced[] =>
    candidates.map((candidate) => ({ ...candidate, source: project.folder.pathOf(file) }));
  const spelledByCi = KINDS.flatMap((kind) => {
    const lines = project.ci.filter(({ run }) => findings.ciSpelling?.[kind]?.test(run));
    const line = lines.find(({ run }) => run === findings.standard?.[kind]) ?? lines[0];
    return line ? { kind, run: line.run, source: line.source, score: SCORE.standard + 0.1 } : [];
  });
  return [
    ...(findings.tasks ?? []).flatMap((task) =>
      from(task.source ?? manifest, taskCandidates(task, project, expand)),
    ),
    ...from(manifest, offered(findings.standard, SCORE.standard)),
    ...from(manifest, offered(findings.fallback, SCORE.fallback)),
    ...spelledByCi,
  ];
}

function offered(offers: Offers | undefined, score: number): Candidate[] {
  return KINDS.flatMap((kind) => {
    const run = offers?.[kind];
    return run ? { kind, run, score: runsHooks(withoutLauncher(run)) ? SCORE.hooks - 1 : score } : [];
  });
}

/** A CI line is usable only if it needs none of CI's variables and is safe on a developer's machine. */
function ciOnly({ run, source }: CiCommand, enter: string): Ranked[] {
  const command = withoutLauncher(run);
  const kind = runsTests(command) ? "test" : lints(command) && !runsHooks(command) ? "lint" : undefined;
  const isPortable = /^[\w ./:=,*+@-]{1,100}$/.test(run) && !/ (\/|\.\.|--version|--help)/.test(run);
  const needsEarlierStep = /^ctest| --no-(build|restore)/.test(command);
  if (
    !kind ||
    !isPortable ||
    needsEarlierStep ||
    watches(command) ||
    runOnceOption(command) ||
    rewrites(command)
  )
    return [];
  return [{ kind, run: enter + run, source, score: SCORE.ciOnly, toolchain: "CI" }];
}
