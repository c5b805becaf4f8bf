export { changedComments, type LineRange } from "./changed-comments";
export { classifyFile } from "./classify-file";
export type { ChangeKind, Decision } from "./decision";
export { type FileVersions, MAX_BYTES } from "./read-version";
