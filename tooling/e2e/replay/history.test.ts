import { describe, expect, it } from "vitest";
import { FILE, project, rejection, source } from "../project";
import { asked } from "./replay";

/** A repository whose `upstream` branch is one commit ahead. */
function behind(files = { "theirs.js": "theirs();\n" }) {
  const repo = project({ pack: "duo", files: { "pnpm-lock.yaml": "v: 1\n", "long.js": lines() } });
  repo.git("switch", "-qc", "upstream");
  repo.write(files);
  repo.commit("Theirs");
  repo.git("switch", "-q", "main");
  return repo;
}
const lines = (first = "a", last = "z") => `${first}();\n${"middle();\n".repeat(10)}${last}();\n`;
const duo = (repo, request?) => asked(repo, request, { agent: "Capybara Duo" });

describe("what is not the lead's work", () => {
  it.each([
    "git switch -q upstream",
    "git switch -qc fresh",
    "git checkout -q --detach upstream",
    "git pull -q . upstream",
    "git pull -q --no-ff --no-rebase --no-edit . upstream",
    "git pull -q --rebase . upstream",
    "git merge -q --no-commit --no-ff upstream",
    "git reset -q --hard upstream",
    "echo 'v: 2' > pnpm-lock.yaml",
  ])("%s leaves nothing due", (command) => {
    const repo = behind();
    const chat = duo(repo);
    chat.shell(command);
    expect(chat.stop()).toEqual({});
    expect(repo.runFolders()).toEqual([]);
  });

  it.each([
    "git commit -qam Mine",
    "git stash -q",
    "git stash -q && git pull -q . upstream && git stash pop -q",
    "git switch -q upstream",
  ])("the user's uncommitted work is not under review after %s", (command) => {
    const repo = behind();
    repo.write({ [FILE]: source(5) });
    const chat = duo(repo);
    chat.shell(command);
    expect(chat.stop()).toEqual({});
  });

  it("keeps the user's edit and a pulled one out of the review when both are in one file", () => {
    const repo = behind({ "long.js": lines("theirs") });
    repo.write({ "long.js": lines("a", "users") });
    const chat = duo(repo);
    chat.shell("git pull -q --autostash --rebase . upstream");
    expect(chat.stop()).toEqual({});
  });
});

describe("what stays due", () => {
  it.each([
    "git pull -q . upstream",
    "git commit -qam Mine && git pull -q --rebase . upstream",
    "git commit -qam Mine && git pull -q --no-rebase --no-edit . upstream",
    "git commit -qam Mine && git commit -q --amend -m Amended",
    "git commit -qam Mine && git reset -q --soft HEAD~",
    "git switch -qc side && git commit -qam Mine && git switch -q main",
    "git stash -q",
    "git add -A",
  ])("an edit, then %s", (command) => {
    const chat = duo(behind());
    chat.write({ [FILE]: source(1) });
    chat.shell(command);
    expect(chat.stop().refusal).toContain("Call Owl");
    const { brief } = chat.review("Owl");
    expect(brief).toContain("+ 1;");
    expect(brief).not.toContain("theirs");
    expect(chat.stop().message).toContain("approved");
  });

  it("an edit that is stashed, and popped in the next turn", () => {
    const repo = behind();
    const chat = duo(repo);
    chat.write({ [FILE]: source(1) });
    chat.shell("git stash -q");
    chat.stop("QUESTION: Go on?");
    chat.prompt("Go on");
    chat.shell("git stash pop -q");
    expect(chat.stop().refusal).toContain("Call Owl");
  });

  it("a conflict that the lead settles", () => {
    const repo = behind({ [FILE]: source(2) });
    repo.write({ [FILE]: source(3) });
    repo.commit();
    const chat = duo(repo);
    chat.shell("git merge -q upstream || true");
    chat.write({ [FILE]: source(5) });
    chat.shell("git commit -qam Merge");
    expect(chat.review("Owl").brief).toContain("+ 5;");
  });

  it("names a changed lock file in the brief, without its diff", () => {
    const chat = duo(behind());
    chat.write({ [FILE]: source(1), "pnpm-lock.yaml": "v: 2\n" });
    const { brief } = chat.review("Owl");
    expect(brief).toContain("not under review: `pnpm-lock.yaml`");
    expect(brief).not.toContain("v: 2");
  });
});

describe("undoing", () => {
  it("ends the run abandoned", () => {
    const repo = project();
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    chat.review("Owl", { answers: [rejection()] });
    chat.shell("git checkout -- .");
    expect(chat.stop().message).toContain("Squad: abandoned");
    expect(repo.status()).toMatchObject({ approved: false, due: [], latest: { open: false } });
  });

  it("leaves the reviewer due when only the rejected part is undone", () => {
    const chat = asked(project());
    chat.write({ [FILE]: source(1, "Why.") });
    chat.review("Owl", { answers: [rejection()] });
    chat.write({ [FILE]: source(0, "Why.") });
    expect(chat.stop().refusal).toContain("call Owl again");
  });

  it("makes a reviewer due when part of what it approved is undone", () => {
    const chat = duo(project({ pack: "duo" }));
    chat.write({ [FILE]: source(1), "sum.test.js": "check();\n" });
    chat.review("Owl");
    chat.write({ "sum.test.js": null });
    expect(chat.stop().refusal).toContain("call Owl");
  });

  it("keeps an approval when the lead goes back to what was approved", () => {
    const chat = duo(project({ pack: "duo" }));
    chat.write({ [FILE]: source(1) });
    chat.review("Owl");
    chat.write({ [FILE]: source(2) });
    chat.write({ [FILE]: source(1) });
    expect(chat.stop().message).toContain("Squad: approved");
  });
});
