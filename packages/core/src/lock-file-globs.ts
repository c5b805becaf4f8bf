/** Package managers write these, so by default a change to one needs no review. */
export const LOCK_FILE_GLOBS = [
  "*.lock",
  "*.lockb",
  "*.lockfile",
  "*.lock.json",
  ".terraform.lock.hcl",
  "Package.resolved",
  "go.sum",
  "go.work.sum",
  "npm-shrinkwrap.json",
  "package-lock.json",
  "pnpm-lock.yaml",
  "pylock.toml",
];
