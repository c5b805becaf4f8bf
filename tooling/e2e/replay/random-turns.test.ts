import fc from "fast-check";
import { expect, it } from "vitest";
import { APPROVAL, FILE, project, rejection, source } from "../project";
import { replay } from "./replay";

const ANSWERS = { approve: APPROVAL, reject: rejection(), mumble: "Hm.", fail: null };

const answer = fc.constantFrom("approve", "approve", "approve", "approve", "reject", "mumble", "fail");
const move = fc.oneof(
  { weight: 3, arbitrary: fc.record({ code: fc.nat(2) }) },
  { weight: 2, arbitrary: fc.record({ comment: fc.constantFrom("Adds.", "Why.") }) },
  { weight: 6, arbitrary: fc.record({ review: fc.constantFrom("Owl", "Cat"), answer }) },
  { weight: 1, arbitrary: fc.record({ commit: fc.constant(true) }) },
  { weight: 2, arbitrary: fc.record({ stop: fc.constantFrom("Done.", "Done.", "QUESTION: Go on?") }) },
);
/** After its moves the lead obeys each block, with these answers from the reviewers, until they run out. */
const turn = fc.record({
  moves: fc.array(move, { minLength: 2, maxLength: 6 }),
  answers: fc.array(answer, { minLength: 1, maxLength: 4 }),
});

it("every turn ends, and an approval always covers what is on disk", () => {
  const outcomes = new Set();
  const property = fc.property(fc.array(turn, { minLength: 2, maxLength: 3 }), (turns) => {
    const repo = project();
    repo.configure({ maxIterations: 2 });
    const chat = replay(repo);
    // An independent account: what is on disk, and what each reviewer last accepted of it.
    const disk = { code: 0, comment: "Adds." };
    const seenBy = { Owl: () => String(disk.code), Cat: () => JSON.stringify(disk) };
    const accepted = { Owl: seenBy.Owl(), Cat: seenBy.Cat() };

    function review(reviewer, kind) {
      const { note } = chat.review(reviewer, { answers: [ANSWERS[kind]] });
      if (note?.includes("Filed")) accepted[reviewer] = kind === "approve" ? seenBy[reviewer]() : "rejected";
    }

    function stop(words) {
      const { refusal, message } = chat.stop(words);
      const outcome = /^Squad: (\w+)\./.exec(message ?? "")?.[1];
      outcomes.add(outcome);
      const present = { Owl: seenBy.Owl(), Cat: seenBy.Cat() };
      expect(message ?? "").not.toContain("The gate failed");
      if (outcome === "abandoned") Object.assign(accepted, present);
      // Silence must not hide an unreviewed change either.
      if (outcome === "approved" || !(refusal || message)) expect(accepted).toEqual(present);
      if (message) expect(repo.status().approved).toBe(outcome === "approved");
      return refusal;
    }

    for (const { moves, answers } of turns) {
      chat.prompt("Change the sum");
      const ended = moves.some((next) => {
        if ("stop" in next) return !stop(next.stop);
        if ("review" in next) review(next.review, next.answer);
        else if ("commit" in next) chat.shell("git commit -qam Mine --allow-empty");
        else chat.write({ [FILE]: source(Object.assign(disk, next).code, disk.comment) });
        return false;
      });
      let blocks = 0;
      for (let block = ended ? undefined : stop("Done."); block; block = stop("Done.")) {
        expect(++blocks).toBeLessThanOrEqual(8);
        const kind = answers[blocks - 1];
        if (kind) review(/call (Owl|Cat)/i.exec(block)?.[1], kind);
      }
    }
  });

  fc.assert(property, {
    seed: Number(process.env.SEED ?? 29),
    numRuns: Number(process.env.RUNS ?? 8),
    endOnFailure: true,
  });
  expect([...outcomes]).toEqual(expect.arrayContaining(["approved", "unreviewed"]));
}, 3_600_000);
