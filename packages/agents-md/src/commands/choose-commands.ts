import { type Command, type Commands, commandsBy, KINDS } from "../detection";
import type { CiCommand } from "../read/ci-commands";
import type { Folder } from "../read/folder";
import type { Findings, Offers, Toolchain } from "../toolchain";
import { lints, rewrites, runOnceOption, runsHooks, runsTests, watches } from "./effects";
import { taskExpander } from "./expand-task";
import { SCORE } from "./score";
import { callOf, quotePath, withoutLauncher } from "./shell";
import { type Candidate, taskCandidates } from "./task-candidates";

export interface Found {
  toolchain: Toolchain;
  manifest: string;
  findings: Findings;
}

type Ranked = Candidate & Command & { isEcosystem: boolean };

/**
 * For each kind, the best command and then the best of each other ecosystem.
 * `found` lists the folder's main ecosystem before its others.
 */
export function chooseCommands(folder: Folder, found: Found[], ci: CiCommand[]): Commands {
  const ciCalls = ci.map(({ run }) => `${callOf(run)} `);
  const expand = taskExpander(
    folder,
    found.flatMap(({ findings }) => findings.tasks ?? []),
  );
  const rewriters = found.find(({ findings }) => findings.rewriters)?.findings.rewriters;
  const main = found.find(({ toolchain }) => toolchain.languages);
  const enter = folder.path === "." ? "" : `cd ${quotePath(folder.path)} && `;

  const ranked = found.flatMap((entry): Ranked[] => {
    const { toolchain, manifest, findings } = entry;
    const isEcosystem = toolchain.languages !== undefined;
    const handicap = isEcosystem ? (entry === main ? 0 : SCORE.secondary) : SCORE.wrapper;
    const candidates = [
      ...(findings.tasks ?? []).flatMap((task) =>
        taskCandidates(task, expand, rewriters).map((candidate) => ({
          ...candidate,
          source: folder.pathOf(task.source ?? manifest),
        })),
      ),
      ...[...offered(findings.standard, SCORE.standard), ...offered(findings.fallback, SCORE.fallback)].map(
        (candidate) => ({ ...candidate, source: folder.pathOf(manifest) }),
      ),
      ...KINDS.flatMap((kind) => {
        const spelled = ci.filter(({ run }) => findings.ciSpelling?.[kind]?.test(run));
        const line = spelled.find(({ run }) => run === findings.standard?.[kind]) ?? spelled[0];
        return line ? { kind, run: line.run, source: line.source, score: SCORE.standard + 1 } : [];
      }),
    ];
    return candidates.map((candidate) => {
      const call = `${callOf(candidate.run)} `;
      const inCi = candidate.score !== SCORE.amended && ciCalls.some((line) => line.startsWith(call));
      const score = candidate.score + handicap + (inCi ? SCORE.inCi : 0);
      const run = (findings.fromRoot ? "" : enter) + candidate.run;
      return { ...candidate, run, score, toolchain: toolchain.name, isEcosystem };
    });
  });
  ranked.push(...ci.flatMap((line) => ciOnly(line, enter)));
  ranked.sort((a, b) => b.score - a.score);

  return commandsBy((kind) =>
    ranked
      .filter((candidate) => candidate.kind === kind)
      .filter(
        ({ isEcosystem, toolchain }, index, all) =>
          index === 0 ||
          (isEcosystem &&
            toolchain !== main?.toolchain.name &&
            all.findIndex((other) => other.toolchain === toolchain) === index),
      )
      .map(({ run, source, toolchain }) => ({ run, source, toolchain })),
  );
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
  const isPortable = /^[\w ./:=,*"'+@-]{1,100}$/.test(run) && !/ (\/|\.\.|--version|--help)/.test(run);
  if (!kind || !isPortable || watches(command) || runOnceOption(command) || rewrites(command)) return [];
  return [{ kind, run: enter + run, source, score: SCORE.ciOnly, toolchain: "CI", isEcosystem: false }];
}
