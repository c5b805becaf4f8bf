import type { Toolchain } from "../toolchain";

import { pythonPrefix } from "./python-prefix";

export const preCommit: Toolchain = {
  name: "pre-commit",
  manifests: [".pre-commit-config.yaml"],
  read: ({ folder }) => ({
    fallback: { lint: `${pythonPrefix(folder, "pre-commit")}pre-commit run --all-files` },
  }),
};
