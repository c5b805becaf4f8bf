import { cpus } from "node:os";
import { commands } from "./commands";
import { hooks } from "./hooks";
import { peers } from "./peers";
import { reviewCost } from "./review-cost";

const SECTIONS: Record<string, () => void | Promise<void>> = { review: reviewCost, commands, hooks, peers };

const names = process.argv.length > 2 ? process.argv.slice(2) : ["review", "commands", "hooks"];
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: pnpm bench [${Object.keys(SECTIONS).join("] [")}]`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) await SECTIONS[name]?.();
