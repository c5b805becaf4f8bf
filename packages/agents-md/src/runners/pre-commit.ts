import type { Toolchain } from "../toolchain";

export const preCommit: Toolchain = {
  name: "pre-commit",
  manifests: [".pre-commit-config.yaml"],
  read: () => ({ fallback: { lint: "pre-commit run --all-files" } }),
};
