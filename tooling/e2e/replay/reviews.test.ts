import { describe, expect, it } from "vitest";
import { APPROVAL, FILE, project, rejection, source } from "../project";
import { asked } from "./replay";

function edited(repo = project()) {
  const chat = asked(repo);
  chat.write({ [FILE]: source(1), "new.js": "fresh();\n" });
  return { repo, chat };
}
const restoreIn = (note) => /`(node [^`]+ restore [^`]+)`/.exec(note)?.[1] ?? "false";

describe("a reviewer's commands", () => {
  it("may leave new files, and write them again", () => {
    const { repo, chat } = edited();
    chat.review("Owl", { commands: ["echo 1 > coverage.js"], answers: [rejection()] });
    chat.write({ [FILE]: source(2) });
    expect(chat.review("Owl", { commands: ["echo 2 > coverage.js"] }).brief).not.toContain("coverage");
    chat.review("Cat");
    expect(chat.stop().message).toContain("Squad: approved");
    expect(repo.status().approved).toBe(true);

    chat.prompt("Again");
    chat.write({ [FILE]: source(3) });
    expect(chat.review("Owl", { commands: ["echo 3 > coverage.js"] }).note).toContain("an approval");
  });

  it("do not hide a leftover that the lead then edits", () => {
    const { chat } = edited();
    chat.review("Owl", { commands: ["echo 'a();' > scratch.js"] });
    chat.write({ "scratch.js": "b();\n" });
    expect(chat.stop().refusal).toContain("call Owl");
  });

  it("may stash and pop", () => {
    const { chat } = edited();
    expect(chat.review("Owl", { commands: ["git stash -qu", "git stash pop -q"] }).note).toContain(
      "an approval",
    );
  });

  it.each([
    "git stash -qu",
    "git reset -q --hard && git clean -qfd",
    `echo '// mine' >> ${FILE}`,
    "git add -A && git commit -qm Mine",
    "git switch -qc elsewhere",
    "git checkout -q --detach",
    "rm AGENTS.md",
  ])("void the review after %s, and all of it can be restored", (command) => {
    const { repo, chat } = edited();
    const state = () => [
      repo.git("status", "--short", "--branch"),
      repo.git("rev-parse", "HEAD"),
      repo.read(FILE),
    ];
    const before = state();
    const { note } = chat.review("Owl", { commands: [command] });
    expect(note).toContain("void");
    expect(chat.stop().refusal).toContain(restoreIn(note));
    chat.shell(restoreIn(note));
    expect(state()).toEqual(before);
    chat.review("Owl");
    chat.review("Cat");
    expect(chat.stop().message).toContain("Squad: approved");
  });

  it("do not lose the work in silence when the lead goes on without restoring it", () => {
    const { chat } = edited();
    chat.review("Owl", { commands: ["git checkout -- . && git clean -qf"] });
    chat.review("Owl");
    expect(chat.stop().refusal).toContain("restore");

    chat.write({ "other.js": "other();\n" });
    chat.review("Owl");
    chat.review("Cat");
    expect(chat.stop().message).toMatch(/Squad: approved.*To undo what the reviewer changed/s);
  });

  it("end the run unreviewed after two void reviews, and tell the user how to restore", () => {
    const { chat } = edited();
    const discard = { commands: ["git checkout -- ."] };
    chat.shell(restoreIn(chat.review("Owl", discard).note));
    chat.review("Owl", discard);
    expect(chat.stop().message).toMatch(/Squad: unreviewed.*To undo what the reviewer changed/s);
  });
});

describe("an answer with no clear verdict", () => {
  it("is asked for again once, and is then a failed review", () => {
    const { repo, chat } = edited();
    expect(chat.review("Owl", { answers: ["NOT APPROVED"] })).toMatchObject({
      askedAgain: 1,
      note: expect.stringContaining("does not count"),
    });
    expect(repo.reports()).toEqual(["implementation_1.md", "not-counted-1.md"]);
    expect(chat.review("Owl", { answers: ["Fine.", APPROVAL] }).note).toContain("Filed review_1.md");
  });
});

describe("the cap", () => {
  it("counts approvals too, and more edits buy no more rounds until the user speaks", () => {
    const repo = project();
    repo.configure({ maxIterations: 1 });
    const { chat } = edited(repo);
    chat.review("Owl");
    chat.write({ [FILE]: source(2) });
    expect(chat.review("Owl").refusal).toContain("had used its 1 round");
    expect(chat.stop().message).toContain("Squad: unreviewed");

    chat.prompt("Go on");
    chat.review("Owl");
    chat.review("Cat");
    expect(chat.stop().message).toContain("Squad: approved");
  });

  it("lets a disputed finding go back to its reviewer with no edit, under the next number", () => {
    const { repo, chat } = edited();
    chat.review("Owl", { answers: [rejection("It is wrong.")] });
    expect(chat.review("Owl", { summary: "It is right." }).brief).toMatch(
      /It is wrong.*No file has changed/s,
    );
    expect(repo.report("implementation_2.md")).toBe("It is right.\n");
  });
});

describe("a specialist's stage", () => {
  it("is due only for its paths, and sees only them", () => {
    const repo = project({
      files: { ".github/squad/fox.md": "---\nname: Fox\ndescription: APIs.\n---\nYou are Fox.\n" },
    });
    repo.configure({
      agents: { fox: { role: "reviewer", profile: "fox.md" } },
      stages: { fox: { paths: ["src/api/**"], after: "owl", report: "api_review" } },
    });
    const { chat } = edited(repo);
    expect(chat.review("Owl").note).toContain("Call Cat");
    chat.write({ "src/api/users.js": "users();\n" });
    expect(chat.review("Owl").note).toContain("Call Fox");
    const { brief } = chat.review("Fox");
    expect(brief).toContain("+users();");
    expect(brief).not.toContain("+fresh();");
    expect(repo.reports()).toContain("api_review_2.md");
  });
});

describe("a reviewer that is asked for an opinion, with no change made", () => {
  it("answers freely, and nothing is filed", () => {
    const repo = project();
    const chat = asked(repo, "What does Owl think of this code?");
    expect(chat.review("Owl", { answers: ["It is tidy."] })).toEqual({ askedAgain: 0 });
    expect(chat.stop()).toEqual({});
    expect(repo.runFolders()).toEqual([]);
  });
});

it("a lead that has edited since a rejection is not told to fix it again", () => {
  const chat = asked(project());
  chat.write({ [FILE]: source(1) });
  expect(chat.review("Owl", { answers: [rejection()] }).note).toContain("Fix each Critical finding");
  chat.write({ [FILE]: source(2) });
  expect(chat.stop().refusal).toContain("Once each Critical finding is fixed and the checks pass, call Owl");
});
