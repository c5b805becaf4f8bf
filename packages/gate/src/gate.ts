import { readFileSync, writeFileSync } from "node:fs";
import type { HostId } from "@squad/core";
import { DIALECTS } from "./dialects";
import { record } from "./dialects/payload";
import { handleHook } from "./handle-hook";

const STDIN = 0;
const STDOUT = 1;

/** Started by a host as `gate.cjs <host> [event]`, and by a lead as `gate.cjs restore <run> <number>`. */
async function main([command = "", ...args]: string[]): Promise<string> {
  if (command === "restore") return (await import("./engine/respond")).restore(process.cwd(), args);

  const input = readFileSync(STDIN, "utf8");
  if (/^(off|0|false|no)$/i.test(process.env.SQUAD_GATE?.trim() ?? "")) return "";
  const dialect = DIALECTS[command as HostId];
  const [eventName = ""] = args;
  // PowerShell may put a byte order mark first, which `trim` counts as white space.
  const payload = record(JSON.parse(input.trim()));
  const event = dialect.parse(payload, eventName);
  if (!event) return "";
  const reply = await handleHook({ dialect, payload, event, gateFolder: __dirname, now: new Date() });
  return dialect
    .format(reply, payload, eventName)
    .map((line) => JSON.stringify(line))
    .join("\n");
}

main(process.argv.slice(2)).then(
  (output) => output && writeFileSync(STDOUT, `${output}\n`),
  (error: Error) => {
    console.error(`Squad: ${error.message}`);
    // The hook's command turns this into a word to the user, and never into a denied tool.
    process.exitCode = 1;
  },
);
