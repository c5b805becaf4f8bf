import { formatJson, MANIFEST_FILE } from "@squad/core";
import { name as INSTALLER, version as installerVersion } from "../../package.json";
import { CORE } from "../packs/load-core";
import { rangeFrom } from "../packs/versions";
import type { Texts } from "../plan/lock";
import type { State } from "../plan/read-state";
import type { ForkedTeam } from "./fork-team";

export const BIN_FILE = "bin.cjs";

/** Every file of a publishable pack, by its path there. */
export function forkFiles(
  name: string,
  { manifest, profiles }: ForkedTeam,
  { packages, team }: State,
): Texts {
  const parents = manifest.extends ?? [];
  const ranges = [...parents, CORE].map((parent) => [
    parent,
    rangeFrom(packages[parent]?.version ?? "0.0.0"),
  ]);
  const members = team.agents.map((agent) => agent.name).join(", ");
  return {
    "package.json": formatJson({
      name,
      version: "0.1.0",
      description: `A team of coding agents for Squad: ${members}`,
      keywords: ["squad-pack"],
      type: "commonjs",
      engines: { node: ">=20" },
      bin: { squad: BIN_FILE },
      files: [MANIFEST_FILE, "agents"],
      dependencies: Object.fromEntries([...ranges, [INSTALLER, rangeFrom(installerVersion)]].sort()),
    }),
    [MANIFEST_FILE]: formatJson({ $schema: `./node_modules/${CORE}/schema.json`, ...manifest }),
    [BIN_FILE]: `#!/usr/bin/env node\nrequire("${INSTALLER}").main({ pack: __dirname });\n`,
    "README.md": `# ${name}

A team of coding agents for Squad${parents.length > 0 ? `, which extends ${parents.join(" and ")}` : ""}.

\`\`\`sh
pnpm add -D ${name} && pnpm exec squad init
npx ${name} init    # in a repository with no package.json
\`\`\`

The team is defined in \`${MANIFEST_FILE}\`, and the profiles that it adds are in \`agents/\`.
`,
    ...profiles,
  };
}
