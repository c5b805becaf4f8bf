import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusal, team } from "./team";

const BOTH = ["@squad/trio", "@squad/duo"];
const reviewer = (id) => ({ [id]: { role: "reviewer", profile: `${id}.md` } });
const stagesOf = ({ loops }, field = "reviewer") =>
  Object.fromEntries(
    Object.entries(loops).map(([lead, { stages }]) => [lead, stages.map((stage) => stage[field]).join(" ")]),
  );
const agentOf = ({ agents }, id) => agents.find((agent) => agent.id === id);

describe("stages", () => {
  test.for([
    ["Trio and Duo keep their own", {}, "owl cat", "owl"],
    ["a new one comes last", { agents: reviewer("api"), stages: { api: {} } }, "owl cat api", "owl api"],
    ["after", { agents: reviewer("api"), stages: { api: { after: "owl" } } }, "owl api cat", "owl api"],
    ["before", { agents: reviewer("api"), stages: { api: { before: "owl" } } }, "api owl cat", "api owl"],
    [
      "leads",
      { agents: reviewer("api"), stages: { api: { leads: ["capybara-duo"] } } },
      "owl cat",
      "owl api",
    ],
    ["an adjusted one does not spread", { stages: { cat: { on: "code" } } }, "owl cat", "owl"],
    ["a removed stage", { stages: { cat: false } }, "owl", "owl"],
    ["a removed reviewer", { agents: { cat: false } }, "owl", "owl"],
  ])("%s", ([, config, trio, duo]) => {
    expect(stagesOf(team({ extends: BOTH, ...config }))).toEqual({ capybara: trio, "capybara-duo": duo });
  });

  test("the order of the keys does not matter to stages that name their place", () => {
    const stages = Object.entries({ a: { after: "c" }, b: { before: "c" }, c: { after: "owl" } });
    const agents = { ...reviewer("a"), ...reviewer("b"), ...reviewer("c") };
    fc.assert(
      fc.property(fc.shuffledSubarray(stages, { minLength: 3 }), (order) => {
        expect(stagesOf(team({ agents, stages: Object.fromEntries(order) })).capybara).toBe("owl b c a cat");
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("a stage's cap beats its layer's, and a later layer's beats both", () => {
    const fork = { extends: ["@squad/trio"], maxIterations: 3, stages: { cat: { maxIterations: 1 } } };
    const caps = (config) =>
      stagesOf(team({ extends: ["fork"], ...config }, { fork }), "maxIterations").capybara;
    expect([caps({}), caps({ maxIterations: 9 })]).toEqual(["3 1", "9 9"]);
  });

  test("a fork reaches only the leads that it inherits, and an add-on reaches all, in any order", () => {
    const packs = {
      fork: { extends: ["@squad/trio"], agents: reviewer("api"), stages: { api: {} } },
      addon: { agents: reviewer("sec"), stages: { sec: {} } },
    };
    const names = ["fork", "addon", ...BOTH];
    fc.assert(
      fc.property(fc.shuffledSubarray(names, { minLength: names.length }), (order) => {
        expect(stagesOf(team({ extends: order }, packs))).toEqual({
          capybara: "owl cat api sec",
          "capybara-duo": "owl sec",
        });
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("Classic's specialists serve its router alone", () => {
    const { loops } = team({ extends: ["@squad/trio", "@squad/classic"] });
    expect([loops.capybara.specialists, loops["capybara-router"].specialists]).toEqual([
      [],
      ["otter", "squirrel"],
    ]);
  });
});

describe("agents", () => {
  test("settings are replaced layer by layer, but instructions and models add up", () => {
    const fork = {
      extends: ["@squad/trio"],
      agents: { owl: { tone: "Dry", instructions: "One", model: "a" } },
    };
    const config = {
      extends: ["fork"],
      agents: { owl: { tone: "Warm", instructions: ["Two"], model: { claude: "b" } } },
    };
    expect(agentOf(team(config, { fork }), "owl")).toMatchObject({
      tone: "Warm",
      instructions: ["One", "Two"],
      models: { copilot: "a", claude: "b" },
    });
  });

  test("a lone model is for the first host, and a profile's for the host whose file it is", () => {
    const path = "../../.claude/agents/mole.md";
    const agents = { owl: { model: "opus" }, mole: { role: "helper", profile: path } };
    const result = team(
      { hosts: ["claude", "copilot"], agents },
      {},
      { [path]: "---\ndescription: Digs\nmodel: haiku\n---\nDig" },
    );
    expect(["owl", "mole"].map((id) => agentOf(result, id).models)).toEqual([
      { claude: "opus" },
      { claude: "haiku" },
    ]);
  });

  test("two packs that disagree on one are refused until the config decides", () => {
    const [packs, both] = [{ rival: { agents: reviewer("owl") } }, ["@squad/trio", "rival"]];
    expect(refusal(() => team({ extends: both }, packs))).toContain("defined differently");
    const settled = team({ extends: both, agents: { owl: { profile: "mine.md" } } }, packs);
    expect(agentOf(settled, "owl").body).toBe("Text of mine.md");
  });
});

test.for([
  [{ extends: [] }, "has no lead"],
  [{ extends: ["constructor"] }, "not installed"],
  [{ agents: { owk: false } }, 'Did you mean "owl"?'],
  [{ agents: { mole: { profile: "m.md" } } }, 'needs a "role"'],
  [{ agents: { cat: { name: "OWL" } } }, 'two agents are named "owl"'],
  [{ agents: { capybara: { strictness: "strict" } } }, "only a reviewer"],
  [{ agents: { owl: { paths: ["a"] } } }, "belong in stages.owl"],
  [{ agents: { owl: { profile: "@squad/core/roles/gone.md" } } }, "does not exist"],
  [{ stages: { owl: false, cat: false } }, "has no stage"],
  [{ stages: { capybara: {} } }, "not named after a reviewer"],
  [{ stages: { cat: { report: "review" } } }, "two reports as review_N.md"],
  [{ stages: { cat: { after: "owl", before: "owl" } } }, "Keep one"],
  [{ stages: { cat: { after: "owk" } } }, 'Did you mean "owl"?'],
  [{ stages: { cat: { leads: ["capibara"] } } }, 'Did you mean "capybara"?'],
])("%j is refused", ([config, message]) => {
  expect(refusal(() => team(config))).toContain(message);
});
