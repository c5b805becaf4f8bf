import type { Payload } from "./dialect";

export function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function record(value: unknown): Payload {
  return typeof value === "object" && value !== null ? (value as Payload) : {};
}

export function names(...values: unknown[]): string[] {
  return [...new Set(values.map(text).filter(Boolean))];
}

/**
 * A matcher for every tool but these. Unknown tools, such as an MCP server's, may write, so the list is of
 * those that cannot.
 */
export function allToolsBut(tools: string[]): string {
  return `^(?!(?:${tools.join("|")})$).*`;
}

export const GATE_DID_NOT_START =
  "Squad: the gate could not run, so nothing in this turn counts as reviewed. Check that Node is on PATH, then run squad doctor.";
