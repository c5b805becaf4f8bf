export { type Classification, classifyRevisions } from "./status/classify-revisions";
export { listRuns, readStatus, type Status } from "./status/read-status";
export type { RoundView, RunView } from "./status/run-view";
