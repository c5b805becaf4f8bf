export { classifyRevisions } from "./status/classify-revisions";
export { listRuns, readStatus } from "./status/read-status";
