export { changedComments, type LineRange } from "./changed-comments";
export { type ChangeKind, classifyFile, type Decision } from "./classify-file";
export { type FileVersions, MAX_BYTES } from "./read-version";
