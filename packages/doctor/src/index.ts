export { diagnose, type ListedAgent, type Options, type Report } from "./diagnose";
export type { Finding, Severity, Surface } from "./finding";
export { formatAnnotations } from "./report/format-annotations";
export { formatReport } from "./report/format-report";
export { RULES } from "./rules";
export type { Install } from "./survey";
