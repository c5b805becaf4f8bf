import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";

export const elixir: Toolchain = {
  name: "Elixir",
  manifests: ["mix.exs"],
  languages: ["Elixir"],
  async read({ folder, manifest, workspace }) {
    const mix = folder.text(manifest).replace(/^[ \t]*#.*/gm, "");
    const uses = (name: string): boolean => mix.includes(`{:${name},`);
    const formats = folder.has(".formatter.exs");
    return {
      stack: {
        version: (await pinnedVersion(folder, ["elixir"])) ?? mix.match(/\belixir:\s*"([^"]+)"/)?.[1],
        lockfile: folder.find("mix.lock"),
        frameworks: uses("phoenix") ? ["Phoenix"] : [],
      },
      members: mix.includes("apps_path:") ? ["apps/*"] : [],
      outputs: ["_build", "deps"],
      standard: {
        install: !workspace && "mix deps.get",
        build: "mix compile",
        test: "mix test",
        singleTest: "mix test <file>:<line>",
        lint: uses("credo") ? "mix credo" : formats && "mix format --check-formatted",
        format: formats && "mix format",
        typecheck: uses("dialyxir") && "mix dialyzer",
      },
      ciSpelling: { lint: /^mix credo( --strict)?$/ },
    };
  },
};
