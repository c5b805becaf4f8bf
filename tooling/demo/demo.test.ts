import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { CHECKOUT, run } from "../release/run";
import { managerEnv } from "../release/tarballs";

it("prints what the README quotes, and then the status", async () => {
  const quoted = /^```text\n(.*?)^```/ms.exec(readFileSync(`${CHECKOUT}README.md`, "utf8"))[1];
  const output = await run("tsx tooling/demo/demo.ts", { root: CHECKOUT, env: managerEnv() });
  for (const passage of quoted.split("...\n")) expect(output).toContain(passage);
  expect(output).toMatch(/The model is scripted.*\$ squad status.*✓ approved/s);
});
