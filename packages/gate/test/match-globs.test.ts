import { expect, it } from "vitest";
import { matchGlobs } from "../src/match-globs";

it.each([
  [["src/api/**"], "src/api/v1/users.ts", true],
  [["src/api/**"], "lib/src/api/users.ts", false],
  [["src/api"], "src/api/users.ts", true],
  [["./src/api/"], "src/api/.env", true],
  [["src\\api\\**"], "src/api/users.ts", true],
  [["*.sql"], "db/migrations/1.sql", true],
  [["/*.sql"], "db/1.sql", false],
  [["**/*.{css,tsx}"], "app/page.tsx", true],
  [["app/(shop)/**"], "app/(shop)/page.tsx", true],
  [["app/[id]/**"], "app/[id]/page.tsx", true],
  [["src/**", "!*.test.ts"], "src/a.test.ts", false],
  [["!docs"], "src/a.ts", true],
  [["*.js"], "a\nb.js", true],
  [[], "a.js", false],
])("%j on %j is %s", (globs, path, expected) => expect(matchGlobs(globs)(path)).toBe(expected));
