import fc from "fast-check";
import { expect, test } from "vitest";
import { isSquadError, parseManifest } from "../src";
import { refusal } from "./team";

const parse = (text) => parseManifest(text, "config.json");

test.for([
  '\uFEFF{"maxIterations": 3}',
  '// Ours\r\n{\r\n\t"maxIterations": 3, /* Why */\r\n}\r\n',
  '// Ours\r{"maxIterations": 3.0}',
])("%j is read as people save it", (text) => {
  expect(parse(text)).toEqual({ maxIterations: 3 });
});

test.for([
  ['{"extend": []}', 'extend is not a known key. Did you mean "extends"?'],
  ['{"extends": "@squad/trio"}', "extends must be a list"],
  ['{"extends": ["@squad/trio@1"]}', "with no version"],
  ['{"extends": ["../up"]}', "must be a package name"],
  ['{"hosts": ["Claude"]}', 'Did you mean "claude"?'],
  ['{"hosts": []}', "must not be empty"],
  ['{"gate": "false"}', "true or false"],
  ['{"maxIterations": 0}', "at least 1"],
  ['{"maxIterations": "3"}', "a whole number"],
  ['{"agents": {"Owl": {}}}', "lower-case name"],
  ['{"agents": {"owl": {"strictness": "harsh"}}}', "Choose from: lenient, normal, strict"],
  ['{"agents": {"owl": {"name": "a\\nb"}}}', "one line of text"],
  ['{"agents": {"owl": {},\n"owl": {}}}', 'config.json:2: "owl" is there twice'],
  ['{"version": "1"}', 'must be the number 1, not "1"'],
  ['{"version": 2, "future": 1}', "needs a newer Squad"],
  ['{\n"gate": true\n"version": 1}', "config.json:3: comma expected"],
  ["[]", "The file must be an object"],
  ["[".repeat(100_000), "levels deep"],
])("bad manifest %# is refused by name", ([text, message]) => {
  expect(refusal(() => parse(text))).toContain(message);
});

test("every problem comes at once, each with its line", () => {
  const text = '{\n"gat": true,\n"stages": {\n"owl": {"on": "all"}}}';
  expect(refusal(() => parse(text))).toMatch(/config.json:2: gat .*\nconfig.json:4: stages.owl.on /);
});

test("any text gives a manifest or an error for the user", () => {
  const keys = fc.constantFrom("agents", "stages", "owl", "model", "extends", "paths", "0", "a/b");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, fc.jsonValue({ maxDepth: 1 }), fc.dictionary(keys, tie("value"))),
  }));
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        value.map((json) => JSON.stringify(json)),
      ),
      (text) => {
        try {
          return typeof parse(text) === "object";
        } catch (error) {
          return isSquadError(error) && error.problems.every(({ message }) => !message.includes("undefined"));
        }
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
