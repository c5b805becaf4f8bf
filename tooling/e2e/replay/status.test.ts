import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { scratchDir, scratchRepo } from "../../scratch";
import { asProject, FILE, project, rejection, source } from "../project";
import { asked } from "./replay";

const timeless = (output) => output.replace(/\d{4}-\d\d-\d\d \d\d:\d\d|\d{8}_\d{6}/g, "<time>");

function rejectedOnce(repo = project()) {
  const chat = asked(repo);
  chat.write({ [FILE]: source(1) });
  chat.review("Owl", { answers: [rejection()] });
  return { repo, chat };
}

function approved() {
  const { repo, chat } = rejectedOnce();
  chat.write({ [FILE]: source(2) });
  chat.review("Owl");
  chat.review("Cat");
  return { repo, chat };
}

describe("squad status", () => {
  it("shows the rounds and what is due, as text and as Markdown", () => {
    const { repo, chat } = rejectedOnce();
    chat.stop("QUESTION: Go on?");
    expect(timeless(repo.squad("status").output)).toMatchInlineSnapshot(`
      "Change the sum
      Capybara · <time> · 1 file

        1  Owl  ✗ changes required  review_1.md
                │ \`src/sum.js:2\` The sum is off by one.
           Owl  ○ due now
           Cat  ○ due next

      ○ paused  Capybara is waiting for your answer.
      Reports: .github/temp_reports/<time>_change-the-sum
      "
    `);
    expect(repo.squad("status", "--markdown").output).toMatchInlineSnapshot(`
      "### Squad review: paused

      > Request: Change the sum

      Built by Capybara, in 1 file. Capybara is waiting for your answer.

      - Round 1, Owl: **changes required**
        - Critical: \`src/sum.js:2\` The sum is off by one.

      **Still open**

      - Owl: \`src/sum.js:2\` The sum is off by one.

      **Due:** Owl, then Cat.
      "
    `);
    expect(timeless(repo.squad("status", "--all").output)).toMatchInlineSnapshot(`
      "<time>  ○ paused       1 review    Change the sum
      "
    `);
  });

  it("uses colour only when it is wanted", () => {
    const { repo } = rejectedOnce();
    const { NO_COLOR, ...env } = repo.env;
    const colored = (more) =>
      asProject({ ...repo, env: { ...env, ...more } })
        .squad("status")
        .output.includes("\u001b[");
    expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR }].map(colored)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("--check fails with no run, and names a folder that is no repository", () => {
    const repo = project();
    expect(repo.squad("status")).toEqual({
      code: 0,
      output: "No run has been recorded in this working tree.\n",
    });
    expect(repo.squad("status", "--check").code).toBe(1);
    expect(repo.squad("status", "--cwd", scratchDir().root)).toEqual({
      code: 2,
      output: expect.stringContaining("not in a git repository"),
    });
  });

  it("--check follows the working tree after an approval", () => {
    const { repo, chat } = approved();
    chat.stop();
    const check = () => repo.squad("status", "--check");
    repo.write({ [FILE]: source(3) });
    expect(check()).toEqual({
      code: 1,
      output: expect.stringContaining(`Changed since the approval: \`${FILE}\``),
    });
    repo.write({ [FILE]: source(2), "pnpm-lock.yaml": "v: 2\n" });
    expect(check().code).toBe(0);
    repo.commit();
    expect(check().code).toBe(0);
  });

  it("--check works as a pre-commit hook, also for a commit that the lead makes before it finishes", () => {
    const { repo, chat } = approved();
    const hook = `#!/bin/sh\nexec node '${new URL("../../../packages/trio/bin.cjs", import.meta.url).pathname}' status --check\n`;
    repo.write({ ".git/hooks/pre-commit": hook });
    chat.shell("chmod +x .git/hooks/pre-commit && git commit -qam Approved");
    chat.write({ [FILE]: source(3) });
    expect(() => chat.shell("git commit -qam Unreviewed")).toThrow("due now");
  });
});

describe("a run record of format 1", () => {
  const record = readFileSync(new URL("run-v1.json", import.meta.url), "utf8");
  const stored = (text) => {
    const repo = asProject(scratchRepo());
    repo.write({ ".git/squad/closed/20270101-run.json": text });
    return repo;
  };

  it("opens whole", () => {
    const { runs } = JSON.parse(stored(record).squad("status", "--all", "--json").output);
    expect(runs).toMatchObject([
      {
        lead: "Capybara",
        request: "Change the sum",
        outcome: "approved",
        files: [FILE],
        rounds: [
          { report: "review_1.md", result: "rejected", critical: [expect.stringContaining("off by one")] },
          { report: "review_2.md", result: "approved" },
          { report: "docstring_review_2.md", result: "approved" },
        ],
      },
    ]);
  });

  it("has the keys that the gate writes today", () => {
    const { repo, chat } = approved();
    chat.stop();
    const [name] = readdirSync(repo.path(".git/squad/closed"));
    const keys = ({ rounds, base, ...run }) => [run, base, rounds[0]].map((part) => Object.keys(part).sort());
    expect(keys(JSON.parse(repo.read(`.git/squad/closed/${name}`)))).toEqual(keys(JSON.parse(record)));
  });

  it("from a newer release is refused by name", () => {
    const { code, output } = stored(JSON.stringify({ version: 2 })).squad("status");
    expect([code, output]).toEqual([2, expect.stringContaining("written by a newer Squad")]);
  });
});

describe("squad classify", () => {
  it("compares HEAD with the working tree, or the revisions that it is given", () => {
    const repo = asProject(scratchRepo({ [FILE]: source(), "b.py": "x = 1\n" }));
    const classify = (...args) => JSON.parse(repo.squad("classify", ...args, "--json").output);
    expect(classify()).toEqual({ kind: "none", files: [] });
    repo.write({ [FILE]: source(0, "Why.") });
    expect(classify()).toEqual({
      kind: "comments",
      files: [{ path: FILE, kind: "comments", reason: expect.any(String) }],
    });
    repo.commit();
    repo.write({ "b.py": "x = 2\n" });
    expect([classify("HEAD~", "HEAD").kind, classify("HEAD~").kind]).toEqual(["comments", "code"]);
    expect(repo.squad("classify", "nope")).toEqual({
      code: 2,
      output: expect.stringContaining('"nope" is not a revision'),
    });
  });
});
