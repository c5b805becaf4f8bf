export { type Classification, classifyRevisions } from "./status/classify-revisions";
export { listRuns, type RoundView, type RunView, readStatus, type Status } from "./status/read-status";
