import { describe, expect, test } from "vitest";
import { HOSTS, parseFrontMatter, renderAgent } from "../src";
import { team } from "./team";

function render(result, id, host = "copilot") {
  return renderAgent(
    result.agents.find((agent) => agent.id === id),
    result,
    HOSTS[host],
  );
}

describe.for(Object.values(HOSTS))("for $title", (host) => {
  const all = team({ extends: ["@squad/trio", "@squad/duo", "@squad/classic"] });
  // After a change to a role or a profile, `vitest run packages/core -u` rewrites these files.
  test.for(all.agents.map(({ id }) => id))("%s matches its golden file", async (id) => {
    const golden = `golden/${host.id}/${host.agentFile(id).replace("agents/", "")}`;
    await expect(render(all, id, host.id)).toMatchFileSnapshot(golden);
  });

  test("Trio's three files total at most 10,000 characters", () => {
    const trio = team();
    expect(trio.agents.map(({ id }) => render(trio, id, host.id)).join("").length).toBeLessThanOrEqual(
      10_000,
    );
  });

  test("no reviewer can edit or call an agent, and the router cannot edit", () => {
    const tools = (id) => String(parseFrontMatter(render(all, id, host.id)).data.tools);
    for (const id of ["owl", "cat"]) expect(tools(id)).toMatch(/^read(?!.*(edit|write|agent))/i);
    expect(tools("capybara-router")).toMatch(/^read(?!.*(edit|write|execute|bash)).*agent/i);
  });
});

test.for([
  [["read", "shell", "search/codebase"], "Read, Bash, Grep, Glob"],
  [["github/issue_read", "jira/*", "Skill"], "mcp__github__issue_read, mcp__jira, Skill"],
  [["*"], undefined],
])("Claude Code gets %j as %s", ([tools, mapped]) => {
  expect(parseFrontMatter(render(team({ agents: { owl: { tools } } }), "owl", "claude")).data.tools).toBe(
    mapped,
  );
});

test("the user's text stays text", () => {
  const text = '{{reports}} $& "a": #b';
  const result = team({
    agents: { owl: { name: text, description: text } },
    stages: { owl: { focus: text } },
  });
  expect(parseFrontMatter(render(result, "owl")).data).toMatchObject({ name: text, description: text });
  expect(render(result, "capybara").split(text)).toHaveLength(3);
});

test("a standalone profile keeps its other keys, but not those that would hide it from the lead", () => {
  const profile = "---\ndescription: Digs\nreasoning-effort: high\ndisable-model-invocation: true\n---\nDig";
  const result = team({ agents: { mole: { role: "helper", profile: "m.md" } } }, {}, { "m.md": profile });
  const { data } = parseFrontMatter(render(result, "mole"));
  expect([data["reasoning-effort"], data["disable-model-invocation"]]).toEqual(["high", undefined]);
});
