import { formatJson, parseJsonc } from "@squad/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addValue, removeValue } from "../src/text/edit-json";
import { mergeText } from "../src/text/merge-text";
import { replaceHooks } from "../src/text/replace-hooks";

fc.configureGlobal({ seed: 1, numRuns: 300 });

describe("a three-way merge", () => {
  const text = (lines) => `${lines.join("\n")}\n`;
  const anyText = fc.array(fc.constantFrom("", "a", "b", "c", "d"), { minLength: 1 }).map(text);

  test("gives the one side that changed", () => {
    fc.assert(
      fc.property(anyText, anyText, (base, changed) => {
        for (const [yours, next] of [
          [base, changed],
          [changed, base],
          [changed, changed],
        ]) {
          expect(mergeText(yours, base, next)).toEqual({ text: changed, clean: true });
        }
      }),
    );
  });

  const edit = fc.constantFrom("keep", "keep", "keep", "change", "delete", "append");
  const rows = fc.array(fc.tuple(edit, edit, fc.boolean()), { minLength: 1, maxLength: 12 });
  test("never loses or repeats a line that either side wrote, and when clean undoes no deletion", () => {
    fc.assert(
      fc.property(rows, (plan) => {
        const side = (name, pick) => [
          "top",
          ...plan.flatMap((row, index) => {
            const [old, fresh] = [`old ${index}`, `${name} ${index}`];
            const lines = { keep: [old], change: [fresh], delete: [], append: [old, fresh] }[pick(row)];
            return row[2] ? [...lines, ""] : lines;
          }),
        ];
        const [base, yours, next] = [
          side("", () => "keep"),
          side("yours", (row) => row[0]),
          side("next", (row) => row[1]),
        ];
        const merge = mergeText(text(yours), text(base), text(next));
        const count = (line) => merge.text.split("\n").filter((other) => other === line).length;
        for (const line of [...yours, ...next].filter((line) => !base.includes(line)))
          expect(count(line)).toBe(1);
        for (const line of merge.clean ? base.filter(Boolean) : []) {
          expect(count(line)).toBe(Number(yours.includes(line) && next.includes(line)));
        }
      }),
    );
  });

  test("takes what both sides add at one spot, the user's first", () => {
    expect(mergeText("a\nmine\n", "a\n", "a\nnew\n")).toEqual({ text: "a\nmine\nnew\n", clean: true });
  });

  test("takes edits to neighbouring lines, but not two to one line", () => {
    expect(mergeText("A\nb\n", "a\nb\n", "a\nB\n")).toEqual({ text: "A\nB\n", clean: true });
    expect(mergeText("x\nb\n", "a\nb\n", "y\nb\n").clean).toBe(false);
  });
});

describe("editing JSON", () => {
  const values = fc
    .jsonValue({ maxDepth: 2 })
    .map((value) => JSON.parse(JSON.stringify(value).replaceAll("__proto__", "p")));
  const objects = fc.dictionary(fc.stringMatching(/^[a-d]$/), values, { minKeys: 1 });
  const asSaved = (objects) =>
    fc
      .record({
        value: objects,
        indent: fc.constantFrom(0, 2, 4, "\t"),
        comment: fc.constantFrom("", " // Why", " /* } */"),
        comma: fc.constantFrom("", ","),
        eol: fc.constantFrom("\n", "\r\n"),
        bom: fc.constantFrom("", "\uFEFF"),
      })
      .map(({ value, indent, comment, comma, eol, bom }) => {
        const json = JSON.stringify(value, null, indent).replace(/\n\}$/, `${comma}${comment}\n}`);
        return bom + `${json}\n`.replaceAll("\n", eol);
      });

  test("adds exactly the value, and removing it gives back the same bytes", () => {
    fc.assert(
      fc.property(asSaved(objects), values, (text, value) => {
        const added = addValue(text, ["new"], value);
        expect(parseJsonc(added, "")).toEqual({ ...parseJsonc(text, ""), new: value });
        expect(removeValue(added, ["new"])).toBe(text);
      }),
    );
  });

  test("hooks go in after the user's, and come out without a trace", () => {
    const groups = fc.array(fc.constant({ hooks: [{ command: "theirs" }] }), { maxLength: 2 });
    const hooks = fc.dictionary(fc.constantFrom("Stop", "Start", "Other"), groups);
    const settings = fc.record({ a: values, hooks, z: values }, { requiredKeys: [] });
    const ours = { hooks: [{ command: "ours" }] };
    fc.assert(
      fc.property(asSaved(settings), (text) => {
        const added = replaceHooks(text, {}, { Stop: [ours], Start: [ours] }, {});
        const [before, after] = [parseJsonc(text, ""), parseJsonc(added.text, "")];
        const { Stop = [], Start = [] } = before.hooks ?? {};
        expect(after).toEqual({
          ...before,
          hooks: { ...before.hooks, Stop: [...Stop, ours], Start: [...Start, ours] },
        });
        const places = Object.entries(after.hooks).map(([event, list]) => [
          event,
          list.map((group) => group.hooks.map(({ command }) => command === "ours")),
        ]);
        expect(replaceHooks(added.text, Object.fromEntries(places), {}, added.empty).text).toBe(text);
      }),
    );
  });

  test("folding short lists changes no value", () => {
    const tricky = fc.array(fc.string({ unit: fc.constantFrom("[", "]", '"', ",", "\n", "\\", " ") }));
    fc.assert(
      fc.property(
        fc.oneof(values, tricky),
        (value) => void expect(JSON.parse(formatJson(value))).toEqual(value),
      ),
    );
  });
});
