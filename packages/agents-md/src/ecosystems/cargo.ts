import { dig, string, strings } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";

const SCOPE = "( --(workspace|all|all-features|all-targets|locked|tests|examples|benches|bins))*";

export const cargo: Toolchain = {
  name: "Rust",
  manifests: ["Cargo.toml"],
  languages: ["Rust"],
  outputs: ["target"],
  async read({ folder, manifest, workspace }) {
    // The root's commands cover every member, so only the slow one is worth having by itself.
    if (workspace) return { standard: { test: "cargo test" } };
    const toml = await folder.data(manifest);
    const members = strings(dig(toml, "workspace.members"));
    // Beside a root package, plain `cargo test` leaves the other members out.
    const all =
      members.length > 0 && dig(toml, "workspace.default-members") === undefined ? " --workspace" : "";
    const channel = dig(await folder.data(folder.find("rust-toolchain.toml")), "toolchain.channel");
    const minimum =
      string(dig(toml, "package.rust-version")) ?? string(dig(toml, "workspace.package.rust-version"));
    return {
      stack: {
        version:
          string(channel) ??
          (await pinnedVersion(folder, ["rust"], "rust-toolchain")) ??
          (minimum && `>=${minimum}`),
        lockfile: folder.find("Cargo.lock"),
      },
      members: [...members, ...strings(dig(toml, "workspace.exclude")).map((glob) => `!${glob}`)],
      standard: {
        build: `cargo build${all}`,
        test: `cargo test${all}`,
        singleTest: `cargo test${all} <name>`,
        lint: `cargo clippy${all} --all-targets`,
        format: `cargo fmt${all && " --all"}`,
        typecheck: `cargo check${all}`,
      },
      ciSpelling: {
        test: /^cargo test( --(workspace|all|all-features|locked))*$/,
        lint: new RegExp(`^cargo clippy${SCOPE}( --( (-D ?|--deny[ =])warnings))?$`),
      },
    };
  },
};
