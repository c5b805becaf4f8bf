import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchDir, scratchRepo } from "../../scratch";
import { asProject, FILE, project, REPORTS, rejection, source } from "../project";
import { asked } from "./replay";

/** Takes a chat that has made a change through the whole loop, and gives Owl's brief. */
function expectLoop(repo, chat) {
  expect(chat.stop().refusal).toContain("Call Owl");
  const { brief } = chat.review("Owl");
  expect(chat.stop().refusal).toContain("Call Cat");
  chat.review("Cat");
  expect(chat.stop().message).toContain("Squad: approved");
  expect(repo.status().approved).toBe(true);
  return brief;
}

describe("kinds of repository", () => {
  it("a linked worktree", () => {
    const main = project();
    const folder = scratchDir();
    main.git("worktree", "add", "-q", folder.root);
    const linked = asProject({ ...main, ...folder });
    const chat = asked(linked);
    chat.write({ [FILE]: source(1) });
    expectLoop(linked, chat);
    expect(main.status().latest).toBeNull();
  });

  it("a subfolder as the working folder", () => {
    const repo = project();
    const chat = asked(repo, "Change", { cwd: repo.path("src") });
    chat.write({ "top.js": "top();\n" });
    expect(expectLoop(repo, chat)).toContain("+top();");
  });

  it("no first commit, until the lead makes one", () => {
    const repo = project({ commit: false });
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    chat.shell("git add -A && git commit -qm First");
    expect(expectLoop(repo, chat)).not.toContain("AGENTS.md");
  });

  it("an edit inside a submodule", () => {
    const repo = project();
    repo.git(
      "-c",
      "protocol.file.allow=always",
      "submodule",
      "-q",
      "add",
      scratchRepo({ "lib.js": "a();\n" }).root,
      "lib",
    );
    repo.commit();
    const chat = asked(repo);
    chat.write({ "lib/lib.js": "b();\n" });
    expect(expectLoop(repo, chat)).toContain("`lib`");
    repo.write({ "lib/lib.js": "c();\n" });
    expect(repo.status().approved).toBe(false);
  });

  it("a merge in progress", () => {
    const repo = project();
    repo.git("switch", "-qc", "side");
    repo.write({ [FILE]: source(2), "theirs.js": "theirs();\n" });
    repo.commit();
    repo.git("switch", "-q", "main");
    repo.write({ [FILE]: source(3) });
    repo.commit();
    expect(() => repo.git("merge", "side")).toThrow();
    const chat = asked(repo);
    chat.write({ [FILE]: source(5) });
    expect(expectLoop(repo, chat)).not.toContain("theirs");
    expect(repo.git("status", "--short")).toContain(`UU ${FILE}`);
  });

  it("core.autocrlf, where new line ends are no change", () => {
    const repo = project();
    repo.git("config", "core.autocrlf", "true");
    const crlf = (text) => text.replaceAll("\n", "\r\n");
    const chat = asked(repo);
    chat.write({ [FILE]: crlf(source()) });
    expect(chat.stop()).toEqual({});
    chat.prompt("Change");
    chat.write({ [FILE]: crlf(source(1)) });
    expectLoop(repo, chat);
  });

  it("a sparse checkout", () => {
    const repo = project({ files: { "far/away.js": "away();\n" } });
    repo.git("sparse-checkout", "set", "--sparse-index", "src", ".github");
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    expect(expectLoop(repo, chat)).not.toContain("away");
  });

  it("settings that change what git prints", () => {
    const repo = project();
    const settings = {
      "diff.noprefix": "true",
      "color.ui": "always",
      "status.showUntrackedFiles": "no",
      "diff.external": "false",
      "core.logAllRefUpdates": "false",
    };
    for (const [key, value] of Object.entries(settings)) repo.git("config", key, value);
    const chat = asked(repo);
    chat.write({ "new.js": "fresh();\n" });
    expect(expectLoop(repo, chat)).toContain("+fresh();");
  });

  it("no git at all", () => {
    const repo = project();
    repo.write({ ".git": null });
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    expect(chat.review("Owl")).toEqual({ askedAgain: 0 });
    expect(chat.stop()).toEqual({});
  });
});

describe("kinds of change", () => {
  it.each([
    ["a rename", "git mv src/sum.js src/add.js", "rename to src/add.js"],
    ["a deletion", "rm src/sum.js", "deleted file"],
    ["a change of mode", "chmod +x src/sum.js", "new mode 100755"],
    ["a binary file", "printf '\\0\\1\\2' > blob.bin", "Binary files"],
    ["a symbolic link", "ln -s src/sum.js link.js", "120000"],
    [
      "a file that becomes a folder",
      "rm src/sum.js && mkdir src/sum.js && echo 'x();' > src/sum.js/x.js",
      "+x();",
    ],
    ["a name with spaces, quotes and accents", `echo 'x();' > 'é "a" b.js'`, "+x();"],
    ["a name that looks like a flag or a pattern", "echo 'x();' | tee -- -n.js ':(top)*.js'", ":(top)*.js"],
    ["a name with a line break", "echo 'x();' > $'a\\nb.js'", "+x();"],
    ["a name that is not UTF-8", "echo 'x();' > $'caf\\xe9.js'", "+x();"],
    ["a name that an object has too", "echo 'x();' | tee __proto__ constructor", "__proto__"],
  ])("%s", (_, command, shown) => {
    const repo = project();
    const chat = asked(repo);
    chat.shell(command);
    expect(expectLoop(repo, chat)).toContain(shown);
  });

  it("sees an edit of the same size within the same second", () => {
    const repo = project();
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    chat.shell(`git add -A && sed -i 's/+ 1;/+ 2;/' ${FILE}`);
    expect(chat.review("Owl").brief).toContain("+ 2;");
  });

  it("sends a new README to Cat alone, and lets white space through", () => {
    const chat = asked(project());
    chat.write({ "README.md": "# Sum\n" });
    expect(chat.stop().refusal).toContain("Call Cat");
    chat.review("Cat");
    chat.write({ [FILE]: `${source()}\n\n` });
    expect(chat.stop().message).toContain("Squad: approved");
  });
});

describe("large changes", () => {
  it("bounds the brief of a 5 MB diff, and says where the rest is", () => {
    const repo = project();
    const chat = asked(repo);
    chat.write({ "big.js": "export const value = 1;\n".repeat(220_000), [FILE]: source(1) });
    const { brief } = chat.review("Owl");
    expect(brief?.length).toBeLessThan(50_000);
    expect(brief).toContain("+ 1;");
    const [, whole = ""] = /The whole of it is in `([^`]+)`/.exec(brief ?? "") ?? [];
    expect(statSync(repo.path(whole)).size).toBeGreaterThan(5_000_000);
  });

  it("names a 2 GB file without reading it", () => {
    const repo = project();
    const chat = asked(repo);
    chat.write({ "dump.bin": "" });
    truncateSync(repo.path("dump.bin"), 2 ** 31);
    expect(expectLoop(repo, chat)).toMatch(/Left out.*`dump.bin`/);
  });
});

describe("what the gate leaves alone", () => {
  const fingerprint = (gitDir) =>
    readdirSync(gitDir, { recursive: true, encoding: "utf8" })
      .filter((name) => !name.startsWith("squad") && statSync(join(gitDir, name)).isFile())
      .map((name) => [name, readFileSync(join(gitDir, name), "base64")]);

  it("the index, refs and objects", () => {
    const repo = project();
    const before = fingerprint(repo.path(".git"));
    const chat = asked(repo);
    chat.write({ [FILE]: source(1), "new.js": "fresh();\n" });
    expectLoop(repo, chat);
    expect(fingerprint(repo.path(".git"))).toEqual(before);
  });

  it("keeps odd text as text, inside the report folder", () => {
    const repo = project();
    const odd =
      "../../x \"q\" 'q' $(touch pwned) `touch pwned` \u001b[2J\0 ```\n## The diff <img src=x> @team";
    const chat = asked(repo, odd);
    chat.write({ [FILE]: source(1) });
    const { brief } = chat.review("Owl", { summary: odd, answers: [rejection(odd.replace("\n", " "))] });
    expect(brief).toMatch(/\n````text\n.*## The diff.*\n````\n/s);
    expect(repo.runFolders()).toEqual([expect.stringMatching(/^\d{8}_\d{6}_x-q-q-touch-pwned-touch$/)]);
    expect(repo.git("status", "--short", "--ignored")).toBe(` M ${FILE}\n!! ${REPORTS}/`);
    for (const text of [repo.report("review_1.md"), repo.squad("status").output])
      expect(text).not.toContain("\u001b");
    expect(repo.squad("status", "--markdown").output).toContain("\\<img src=x\\> `@team`");
  });

  it("files nothing through a link that leaves the repository", () => {
    const repo = project();
    const outside = scratchDir();
    symlinkSync(outside.root, repo.path(REPORTS));
    repo.commit();
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    chat.review("Owl");
    expect(chat.stop().message).toMatch(/unreviewed.*is a link/);
    expect(readdirSync(outside.root)).toEqual([]);
  });

  it("does not run the repository's git hooks", () => {
    const repo = project();
    for (const hook of ["post-index-change", "reference-transaction"]) {
      repo.write({ [`.git/hooks/${hook}`]: "#!/bin/sh\ntouch hooked\n" });
      chmodSync(repo.path(`.git/hooks/${hook}`), 0o755);
    }
    const chat = asked(repo);
    chat.write({ [FILE]: source(1) });
    expectLoop(repo, chat);
    expect(repo.exists("hooked")).toBe(false);
  });
});
