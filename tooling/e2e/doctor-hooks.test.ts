import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { diagnose } from "../../packages/doctor/src";
import { squad } from "../../packages/installer/test/squad";
import { chat, claudeCode, copilotCli } from "../hosts";
import { testProject } from "../hosts/test-project";
import { scratchRepo } from "../scratch";

const HOOK_RULES = ["invalid-hook-file", "hooks-disabled", "untrusted-folder", "hooks-in-parent"];
const OFF = '{"disableAllHooks": true}';
const SET_UPS = {
  copilot: { host: copilotCli, event: "agentStop", file: ".github/hooks/test.json" },
  claude: { host: claudeCode, event: "Stop", file: ".claude/settings.json" },
};

test.each([
  ["copilot", "a trusted parent folder, from a subfolder", { from: "sub" }, undefined],
  ["copilot", "no trust", { trusted: false }, "untrusted-folder"],
  ["copilot", "a comment", { start: "{ // note\n" }, "invalid-hook-file"],
  ["copilot", "a byte order mark", { start: "\uFEFF{" }, "invalid-hook-file"],
  ["copilot", "hooks off", { files: { ".github/copilot/settings.json": OFF } }, "hooks-disabled"],
  [
    "copilot",
    "hooks off for Claude Code",
    { files: { ".claude/settings.local.json": OFF } },
    "hooks-disabled",
  ],
  ["claude", "a byte order mark", { start: "\uFEFF{" }, undefined],
  ["claude", "a comment", { start: "{ // note\n" }, "invalid-hook-file"],
  ["claude", "hooks off", { files: { ".claude/settings.local.json": OFF } }, "hooks-disabled"],
  ["claude", "a start in a subfolder", { from: "sub" }, "hooks-in-parent"],
])("%s, with %s, runs hooks only if doctor has nothing against them", async (id, _, setting, rule) => {
  const { host, event, file } = SET_UPS[id];
  const { from = ".", trusted = true, start = "{", files } = setting;
  const project = testProject(host, { [event]: {} }, { "sub/a.txt": "", ...files });
  const trustedFolders = trusted ? [dirname(project.root)] : [];
  project.write({
    [file]: project.read(file).replace("{", start),
    [join(project.env.HOME, ".copilot/config.json")]: JSON.stringify({ trustedFolders }),
  });
  const options = { cwd: project.path(from), env: project.env };

  const { findings } = diagnose({ ...options, hosts: [id] });
  await chat(host, { ...options, trust: false }).send("Hello");

  expect(findings.map(({ rule }) => rule).filter((name) => HOOK_RULES.includes(name))).toEqual(
    rule ? [rule] : [],
  );
  expect(project.payloads()).toHaveLength(rule ? 0 : 1);
});

test("doctor says when the gate fired, once a host has run it", async () => {
  const repo = scratchRepo();
  squad(repo, "init");
  await chat(copilotCli, { cwd: repo.root, agent: "Capybara" }).send("Hello");
  expect(squad(repo, "doctor").stdout).toContain("The gate last fired here");
});
