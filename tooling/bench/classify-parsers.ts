// Compares the classifier with independent parsers: tsx tooling/bench/classify-parsers.ts <list.json> <clone path>
// The list holds { repo: "owner/name", commit, extensions }. In the clone path, {owner} and {name} stand for its halves.
// docs/classify.md names the parsers to install.
import { readFileSync } from "node:fs";
import { classifyFile } from "../../packages/gate/src/classify/index";
import { digests } from "./classify-digests";
import { extensionOf, history, mutations, type Repository } from "./classify-samples";
import { cloneOf } from "./clone-of";

const [listFile, clonePath] = process.argv.slice(2);
if (!listFile || !clonePath)
  throw new Error("Usage: classify-parsers.ts <list.json> <clones/{owner}/{name}>");

/** By the parser: `changed` or `same` program. By the classifier: `missed` of the first, `found` of the second. */
type Score = Record<"changed" | "missed" | "same" | "found" | "unparsed", number>;
const scores: Record<string, Score> = {};

function count(rows: string[], column: keyof Score): void {
  for (const row of rows) {
    scores[row] ??= { changed: 0, missed: 0, same: 0, found: 0, unparsed: 0 };
    scores[row][column]++;
  }
}

for (const repository of JSON.parse(readFileSync(listFile, "utf8")) as Repository[]) {
  const clone = cloneOf(clonePath, repository.repo);
  const all = [...history(clone, repository), ...mutations(clone, repository)];
  for (const extension of repository.extensions) {
    const samples = all.filter(({ path }) => extensionOf(path) === extension);
    if (samples.length === 0) continue;
    const programs = digests(
      extension,
      samples.flatMap(({ before, after }) => [before, after]),
    );
    for (const [index, { origin, where, path, before, after }] of samples.entries()) {
      const rows = [origin, `${origin} .${extension}`];
      const [old, now] = programs.slice(2 * index);
      // An edit that breaks a file has changed it, but of a file that never parsed the parser has no view.
      const truth = !old ? "unparsed" : old === now ? "same" : "changed";
      count(rows, truth);
      if (!old) continue;
      const { kind, reason } = await classifyFile({
        path,
        before: Buffer.from(before),
        after: Buffer.from(after),
      });
      if (kind !== "code") count(rows, truth === "same" ? "found" : "missed");
      if ((kind === "code") === (truth === "same"))
        console.log(
          [now ? truth : "broken", origin, `${kind}: ${reason}`, repository.repo, path, where].join("\t"),
        );
    }
  }
}
console.table(Object.fromEntries(Object.entries(scores).sort()));
