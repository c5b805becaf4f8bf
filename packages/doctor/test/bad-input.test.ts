import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchDir, scratchEnv, scratchRepo } from "../../../tooling/scratch";
import { diagnose, formatAnnotations, formatReport } from "../src";
import { brief, CLAUDE_PROFILE, examine, PROFILE, profile } from "./examine";

function repository() {
  const repo = scratchRepo({ "AGENTS.md": "# Rules\n", [PROFILE]: profile() }, { commit: false });
  return { ...repo, report: () => diagnose({ cwd: repo.root, env: repo.env }) };
}

test.each([
  ["copilot", PROFILE],
  ["claude", CLAUDE_PROFILE],
] as const)("an alias bomb is refused unexpanded, for %s", (host, file) => {
  const levels = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`);
  const report = examine(
    { [file]: profile(["name: a", "k0: &k0 [x]", ...levels].join("\n")) },
    { hosts: [host] },
  );
  expect(brief(report)).toEqual([`error invalid-front-matter ${file}:2`]);
  expect(report.findings[0]?.message).toContain("aliases");
});

test("a huge file is refused unread", () => {
  const repo = repository();
  truncateSync(repo.path(PROFILE), 2 ** 31);
  expect(brief(repo.report())).toEqual([`error file-too-large ${PROFILE}:1`]);
});

test("links that loop or dangle, and a pipe, are named, and the sound profile loads", () => {
  const repo = repository();
  symlinkSync(".", repo.path(".github/agents/here"));
  symlinkSync("self.agent.md", repo.path(".github/agents/self.agent.md"));
  symlinkSync("nowhere", repo.path(".github/agents/gone.agent.md"));
  execFileSync("mkfifo", [repo.path(".github/agents/pipe.agent.md")]);
  expect(repo.report().agents).toMatchObject([{ id: "a" }]);
  expect(brief(repo.report())).toEqual([
    "error unreadable-file .github/agents/gone.agent.md:1",
    "warning symlink-loop .github/agents/here:1",
    "error unreadable-file .github/agents/pipe.agent.md:1",
    "error unreadable-file .github/agents/self.agent.md:1",
  ]);
});

test("JavaScript front matter is not run", () => {
  const report = examine({ [PROFILE]: '---js\n{ description: (globalThis.ran = "yes") }\n---\n' });
  expect(brief(report)).toEqual([`error missing-front-matter ${PROFILE}:1`]);
  expect("ran" in globalThis).toBe(false);
});

test("a profile's text cannot act on a terminal or on GitHub Actions", () => {
  const text = String.raw`"x\n::error::a\e[2J\u202e ##[error]b 100%"`;
  const report = examine({
    ".github/agents/a\n::error::,b.agent.md": profile(
      `name: ${text}\nagents: [${text}, ghost]\nmodel: "$\\n::error::"`,
    ),
  });
  expect(formatReport(report, new Date())).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\u202e/mu);
  const annotations = formatAnnotations(report.findings).split("\n");
  expect(annotations).toHaveLength(report.findings.length);
  for (const line of annotations) expect(line).toMatch(/^::warning file=[^:,]+,line=\d+,title=[a-z-]+::/);
});

const key = fc.constantFrom(
  ...["name", "description", "tools", "model", "agents", "handoffs", "hooks", "mcp-servers", "github"],
  ...["infer", "target", "disallowedTools", "user-invocable", "tool", "constructor", "__proto__", "toString"],
);
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }).map((json) => JSON.stringify(json)),
  fc.string({ unit: fc.constantFrom(..."ab '\"[]{}:,-#&*!|>\t\n") }),
);
const profiles = fc
  .array(fc.tuple(key, value), { maxLength: 3 })
  .map((entries) => profile(entries.map(([name, yaml]) => `${name}: ${yaml}`).join("\n")));

test.each([
  ["copilot", PROFILE],
  ["claude", CLAUDE_PROFILE],
])("in %s, any profile loads or has an error, and CRLF changes nothing", (host, file) => {
  const [repo, env] = [scratchDir(), scratchEnv()];
  const report = (text) => {
    repo.write({ [file]: text });
    return diagnose({ cwd: repo.root, env, hosts: [host] });
  };
  fc.assert(
    fc.property(profiles, (text) => {
      const { agents, findings } = report(text);
      expect(findings.some(({ severity }) => severity === "error")).toBe(agents.length === 0);
      for (const { line } of findings) expect(line).toBeLessThanOrEqual(text.split("\n").length);
      expect(report(text.replaceAll("\n", "\r\n"))).toMatchObject({ agents, findings });
    }),
    { seed: 1, numRuns: 500 },
  );
});
