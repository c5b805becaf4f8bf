import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readVerdict } from "../src/verdict/read-verdict";

const CRITICAL = "- Critical: `a.js:1` It overflows.";

describe("an approval", () => {
  it.each([
    "APPROVED",
    "APPROVED.",
    "Approved",
    "approved",
    "**APPROVED**",
    "__APPROVED__",
    "`APPROVED`",
    "# APPROVED",
    "## Verdict: APPROVED",
    "## Verdict\n\nAPPROVED",
    "**Verdict:** APPROVED",
    "**Verdict**: **APPROVED** ✅",
    "Verdict — Approved",
    "Final verdict: APPROVED",
    "Status: ✅ APPROVED",
    "My verdict is APPROVED.",
    "✅ APPROVED",
    ":white_check_mark: APPROVED",
    "[APPROVED]",
    "| Verdict | APPROVED |",
    "\uFEFFAPPROVED\r\n\r\nAll good.\r\n",
    "I read the diff and ran the tests.\n\nAPPROVED",
    "I ran the tests. APPROVED",
    "The change is APPROVED.",
    "APPROVED with minor notes\n\n- Minor: `a.js:1` Rename it.",
    "APPROVED — no Critical findings.",
    "APPROVED - no changes required.",
    "APPROVED\n\nCritical: none",
    "APPROVED\n\n**Critical findings:** None.",
    "APPROVED\n\n## Critical\n\nNone.\n\n## Minor\n\n- `a.js:1` Rename it.",
    "APPROVED\n\n### Critical\n- None found\n### Minor\n- `a.js:1` Rename it.",
    "APPROVED\n\n### Critical (0)\n\n### Minor (1)\n- `a.js:1` Rename it.",
    "APPROVED\n\nCritical: 0, Minor: 2",
    "APPROVED\n\nNo Critical findings.",
    "APPROVED\n\nThe earlier Critical finding is fixed.",
    "APPROVED\n\n- Critical (resolved): `a.js:1` It no longer overflows.",
    "APPROVED\n\n- Minor: `a.js:1` This is on the critical path.",
    "APPROVED\n\n- Minor: `a.js:1` Not critical, but rename it.",
    "APPROVED\n\n- Minor: `a.js:1` The order is not approved until it is paid, so say so.",
    "APPROVED\n\n- Minor: `a.js:9` The label `CHANGES REQUIRED` is repeated.",
    "APPROVED\n\n```\nCHANGES REQUIRED\n```",
    "> CHANGES REQUIRED\n\nThat was last round.\n\nAPPROVED",
  ])("%j", (answer) => expect(readVerdict(answer)).toEqual({ verdict: "approved", critical: [] }));
});

describe("a rejection", () => {
  it.each([
    "CHANGES REQUIRED",
    "**CHANGES REQUIRED**",
    "## ❌ Changes Required",
    "Verdict: CHANGES_REQUIRED",
    "Changes requested.",
    "I cannot approve this.\n\nCHANGES REQUIRED",
    "CHANGES REQUIRED\n\nOnce that is fixed, this can be approved.",
    "CHANGES REQUIRED\n\n> APPROVED",
  ])("%j", (answer) => {
    expect(readVerdict(`${answer}\n\n${CRITICAL}`)).toEqual({
      verdict: "rejected",
      critical: ["`a.js:1` It overflows."],
    });
  });

  it.each([
    "1. **Critical** `a.js:1` One.\n2. **Critical** `b.js:2` Two.\n3. **Minor** `c.js:3` Three.",
    "- [Critical] a.js:1 One.\n- [Critical] b.js:2 Two.\n- [Minor] c.js:3 Three.",
    "- 🔴 **Critical:** a.js:1 One.\n  Fix: mend it.\n- 🔴 **Critical:** b.js:2 Two.",
    "## Critical findings\n\n1. a.js:1 One.\n   - Fix: mend it.\n2. b.js:2 Two.\n\n## Minor\n\n- c.js:3 Three.",
    "| Severity | Where | What |\n|---|---|---|\n| Critical | a.js:1 | One |\n| Critical | b.js:2 | Two |\n| Minor | c.js:3 | Three |",
    "- a.js:1 (Critical) One.\n- b.js:2 — Critical: Two.",
  ])("has its Critical findings read from %j", (findings) => {
    expect(readVerdict(`CHANGES REQUIRED\n\n${findings}`)).toMatchObject({
      critical: [expect.stringContaining("One"), expect.stringContaining("Two")],
    });
  });
});

describe("never an approval", () => {
  it.each([
    "",
    "Looks good to me.",
    "LGTM",
    "NOT APPROVED",
    "**NOT** APPROVED",
    "Not approved.",
    "NOT\nAPPROVED",
    "UNAPPROVED",
    "DISAPPROVED",
    "Verdict: not yet approved",
    "This cannot be APPROVED.",
    "APPROVED? No.",
    "Approved: no",
    "APPROVED if the tests pass",
    "APPROVED, pending a fix",
    "Conditionally APPROVED",
    "APPROVED or CHANGES REQUIRED",
    "APPROVED / CHANGES REQUIRED",
    "APPROVED\n\nCHANGES REQUIRED",
    "CHANGES REQUIRED\n\nAPPROVED",
    "APPROVED\n\nOn second thought: NOT APPROVED",
    "APPROVED\n\nActually, CHANGES REQUIRED.",
    "APPROVED\n\nREJECTED",
    "~~APPROVED~~",
    '"APPROVED"',
    "- [ ] APPROVED",
    "> APPROVED",
    "The summary says:\n\n> Ship it.\nAPPROVED",
    "```\nAPPROVED\n```",
    "~~~text\nAPPROVED\n~~~",
    "````\n```\nAPPROVED\n```\n````",
    "```\nAPPROVED",
    "The log:\n\n    APPROVED",
    "<!--\nAPPROVED\n-->",
    "<blockquote>\nAPPROVED\n</blockquote>",
    "<pre>\nAPPROVED\n</pre>",
    "The author says that it was APPROVED.",
    "Approved changes should have tests.",
    `APPROVED\n\n${CRITICAL}`,
    "APPROVED\n\n**Critical** `a.js:1` It overflows.",
    "APPROVED\n\n## Critical\n\n- a.js:1 It overflows.",
    "APPROVED\n\n- Critical: No check for null in a.js:1.",
    "APPROVED\n\n- Critical: None of the tests cover this.",
    "APPROVED\n\n- a.js:1 [CRITICAL] It overflows.",
    "APPROVED\n\n- Severity: Critical. It overflows.",
    "APPROVED\n\n- Critical - it overflows",
    "APPROVED\n\n- **Critical** It overflows at a.js:1.",
  ])("%j", (answer) => expect(readVerdict(answer).verdict).not.toBe("approved"));
});

describe("any answer", () => {
  const pieces = [
    "APPROVED",
    "CHANGES REQUIRED",
    "Critical",
    "none",
    "Verdict",
    "\n",
    "\n\n",
    " ",
    ":",
    "*",
    "-",
    "#",
    "|",
    ">",
    "(",
    "_",
  ];
  const noise = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "grapheme", maxLength: 4 })), {
      maxLength: 30,
    })
    .map((parts) => parts.join(""));
  const settings = { seed: 17, numRuns: 2_000 };

  it("that starts with a Critical finding is no approval", () => {
    fc.assert(
      fc.property(noise, (rest) => readVerdict(`${CRITICAL}\n${rest}`).verdict !== "approved"),
      settings,
    );
  });

  it("inside a code block changes nothing", () => {
    const fenced = (text) => `APPROVED\n\n~~~~~~\n${text}\n~~~~~~`;
    fc.assert(
      fc.property(noise, (text) => readVerdict(fenced(text)).verdict === "approved"),
      settings,
    );
  });
});
