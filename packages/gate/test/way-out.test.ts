import { expect, it } from "vitest";
import { MARK, WAY_OUT, waivesReview } from "../src/chat/way-out";

it.each([
  "squad: skip review",
  "Fix the typo. Squad: Skip Review.",
  "squad:skip  review\nand fix the typo",
  "Fix it, `squad: skip review`",
])("%j waives the review", (prompt) => expect(waivesReview(prompt)).toBe(true));

it.each([
  "Skip review if you can",
  "squad: skip reviewers' notes",
  "Do not write squad: skip review",
  "> squad: skip review\n\nWhat does that do?",
  "```\nsquad: skip review\n```",
  `Why did I see this? ${MARK} You cannot finish yet. ${WAY_OUT}`,
])("%j does not", (prompt) => expect(waivesReview(prompt)).toBe(false));
