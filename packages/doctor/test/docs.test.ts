import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RULES } from "../src";

test("the manual lists every rule once, with its severity", () => {
  const page = readFileSync(join(__dirname, "../../../docs/doctor.md"), "utf8");
  const rows = [...page.matchAll(/^\| `([a-z\d-]+)` +\| (error|warning)\b/gm)];
  expect(rows.map(([, rule, severity]) => [rule, severity]).sort()).toEqual(Object.entries(RULES).sort());
});
