import { splitCommands } from "../commands/shell";
import { isSpecial } from "../commands/task-names";
import type { Folder } from "../read/folder";
import type { Offers, Task } from "../toolchain";
import type { NodeManager } from "./node-manager";

/** By package, the command that runs it once. */
const RUNNERS = { vitest: "vitest run", jest: "jest", mocha: "mocha", ava: "ava", tap: "tap", borp: "borp" };

const SCRIPT_ORDER = [/^test$/, /unit/, /^test/, /test|spec|mocha|jest/];

/** Options without which a test file would not load. */
const SETUP_OPTION = / (--(require|config|import|loader|env|ui)|-[rc])[ =][\w@./-]+| --experimental-[\w-]+/g;

/** How a runner's config shows that every run enforces coverage, and the option that switches that off. */
const COVERAGE_GATES = [
  {
    runner: "jest",
    configs: ["jest.config.*", "package.json"],
    signs: [/^[^/\n]*\bcoverageThreshold\b/m, /^[^/\n]*\bcollectCoverage"?: *true/m],
    off: "--coverage=false",
  },
  {
    runner: "vitest",
    configs: ["vitest.config.*", "vite.config.*"],
    signs: [/\bthresholds\b/, /\benabled: *true/],
    off: "--coverage.enabled=false",
  },
];

/** Calls the test runner directly. `own` are the dependencies that serve this package alone; `reachable` are all that it can run. */
export function nodeTests(
  folder: Folder,
  manager: NodeManager,
  tasks: Task[],
  own: object,
  reachable: object,
): Offers {
  const rank = ({ name }: Task): number => SCRIPT_ORDER.findIndex((pattern) => pattern.test(name));
  const lines = tasks
    .filter((task) => rank(task) >= 0 && !isSpecial(task.name))
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(({ body }) => splitCommands(body));
  const runners = Object.entries(RUNNERS).filter(([name]) => name in reachable);
  const offer = (command: string, line = ""): Offers => {
    const test = command + (line.match(SETUP_OPTION)?.join("") ?? "");
    return { test, singleTest: `${test}${withoutCoverage(folder, command)} <file>` };
  };

  for (const line of lines) {
    const words = line.split(" ");
    const [name, command] = runners.find(([name]) => words.includes(name)) ?? [];
    if (name) return offer(`${manager.exec} ${command}`, line.slice(line.indexOf(name)));
    if (line.startsWith("bun test")) return offer("bun test", line);
    if (words.includes("node") && words.includes("--test"))
      return offer("node --test", line.slice(line.indexOf("node ")));
  }
  const hasTests = folder.has("test", "tests", "__tests__");
  const [, command] =
    runners.find(([name]) => name in own || folder.has(`${name}.config.*`, `${name}.workspace.*`)) ?? [];
  if (command) return offer(`${manager.exec} ${command}`);
  return manager.name === "bun" && hasTests && runners.length + lines.length === 0 ? offer("bun test") : {};
}

/** One file never reaches a coverage threshold that is meant for the whole suite, so its run would fail. */
function withoutCoverage(folder: Folder, command: string): string {
  const gate = COVERAGE_GATES.find(({ runner }) => command.split(" ").includes(runner));
  const config = folder.text(gate && folder.find(...gate.configs));
  return gate?.signs.every((sign) => sign.test(config)) ? ` ${gate.off}` : "";
}
