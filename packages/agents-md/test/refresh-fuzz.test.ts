import fc from "fast-check";
import { expect, test } from "vitest";
import { renderAgentsMd } from "../src";
import { detectFiles, GO, npm, RUST } from "./project";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const DETECTIONS = await Promise.all(
  [
    {},
    RUST,
    { ...npm({ test: "vitest", lint: "eslint ." }), "package-lock.json": "" },
    { ...GO, ...npm({ test: "jest" }, {}, "my app") },
    { "CMakeLists.txt": "project(a)\nenable_testing()", "a.c": "" },
  ].map(detectFiles),
);
const detection = fc.constantFrom(...DETECTIONS.keys());
const refresh = (index: number, text?: string): string => renderAgentsMd(DETECTIONS[index], text);

/** Breaks items and markers at a width, as an editor's "rewrap" does: at any space, even in a code span. */
const wrap = (text: string, width: number, indent: string): string =>
  text.replace(/^(- |<!-- squad:).*/gm, (line, start) =>
    line.replace(new RegExp(`(.{${width},}?) `, "g"), `$1\n${start === "- " ? indent : ""}`),
  );

const saving = fc.record({
  width: fc.integer({ min: 4, max: 120 }),
  indent: fc.constantFrom("  ", "    ", "\t"),
  bullet: fc.constantFrom("- ", "* ", "+ ", "-   ", "*\t"),
  eol: fc.constantFrom("\n", "\r\n", " \n"),
});

test("however a file was wrapped and saved, a refresh takes that for no edit", () => {
  const words = (text: string): string => text.replace(/[\s*+-]/g, "");
  const property = fc.property(detection, detection, saving, (from, to, { width, indent, bullet, eol }) => {
    const saved = wrap(refresh(from), width, indent).replace(/^- /gm, bullet).replaceAll("\n", eol);
    expect(refresh(from, saved)).toBe(saved);
    expect(words(refresh(to, saved))).toBe(words(refresh(to)));
  });
  fc.assert(property, RUNS);
});

/** What people write in the block. `#ID` makes each one unique. */
const ADDITIONS = [
  "- Test: `./check #ID`",
  "- Test: `make`\n  (needs database #ID)",
  "  - Slow, see #ID",
  "- Deploy: see #ID",
  "\n### Setup #ID\n\nStart the database.\n",
  "\n```sh\nmake #ID\n\n  make clean\n```\n",
  "\n| Job | #ID |\n| --- | --- |\n| a | b |\n",
  "<!-- note #ID -->",
];

const step = fc.record({
  at: fc.nat(),
  removes: fc.boolean(),
  adds: fc.constantFrom("", ...ADDITIONS),
  to: detection,
});

test("through any history of edits and refreshes, the user's text stays and the file settles", () => {
  const outside = (text: string): string => text.replace(/<!-- squad:begin[\s\S]*squad:end.*/, "");
  const filled = (text: string): string => text.replace(/\n+/g, "\n").trim();
  const generated = new Set(DETECTIONS.flatMap((_, index) => refresh(index).match(/^(- |## ).*/gm)));
  const property = fc.property(detection, fc.array(step, { maxLength: 8 }), (first, steps) => {
    let text = refresh(first);
    const own: string[] = [];
    for (const [id, { at, removes, adds, to }] of steps.entries()) {
      const lines = text.split("\n");
      const end = lines.findIndex((line) => line.includes("squad:end"));
      const places = [...lines.keys()].filter((index) => index < end && generated.has(lines[index]));
      const place = places[at % places.length];
      const addition = adds.replace("#ID", `#${id}.`);
      own.push(filled(addition));
      text = refresh(to, lines.toSpliced(place, removes ? 1 : 0, addition).join("\n"));

      for (const one of own) expect(filled(text)).toContain(one);
      expect(outside(text)).toBe(outside(refresh(first)));
      expect(refresh(to, text)).toBe(text);
    }
  });
  fc.assert(property, RUNS);
});
