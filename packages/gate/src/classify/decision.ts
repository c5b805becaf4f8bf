export type ChangeKind = "none" | "comments" | "code";

export interface Decision {
  kind: ChangeKind;
  reason: string;
}

export const code = (reason: string): Decision => ({ kind: "code", reason });
