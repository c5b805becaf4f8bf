import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { formatJson, type Team } from "@squad/core";
import { GATE_DIR } from "./layout";
import { ROSTER_FILE, rosterOf } from "./roster";

/** Built files that only the `squad` command loads. */
const NOT_SHIPPED = ["index.cjs", "inspect.cjs", "types"];

/** The gate as it is committed to a repository, by path within the Squad folder. */
export function gateFiles(team: Team): Record<string, Buffer> {
  const bundle = readdirSync(__dirname).filter((name) => !NOT_SHIPPED.includes(name));
  return {
    ...Object.fromEntries(bundle.map((name) => [`${GATE_DIR}/${name}`, readFileSync(join(__dirname, name))])),
    [`${GATE_DIR}/${ROSTER_FILE}`]: Buffer.from(formatJson(rosterOf(team))),
    ".gitattributes": Buffer.from(
      `${GATE_DIR}/** linguist-generated -diff -text\nlock.json linguist-generated\n`,
    ),
  };
}
