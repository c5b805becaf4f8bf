import { expect, test } from "vitest";
import { scratchRepo } from ".";

test("starts clean, and shows later changes to git", () => {
  const repo = scratchRepo({ "src/a.js": "a\n", "b.js": "b\n" });
  expect(repo.git("status", "--short")).toBe("");
  repo.write({ "src/a.js": "changed\n", "b.js": null });
  expect(repo.git("status", "--short")).toBe(" D b.js\n M src/a.js");
  expect(repo.git("show", `${repo.commit()}:src/a.js`)).toBe("changed");
});

test("reads no git config but the repository's own", () => {
  expect(scratchRepo().git("config", "--list", "--show-scope")).not.toMatch(/^(system|global)/m);
});
