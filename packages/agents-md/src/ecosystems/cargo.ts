import { dig, string, strings } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";

const SCOPE = "( --(workspace|all|all-features|all-targets|locked|tests|examples|benches|bins))*";

/** By binding crate, the manifest of the language that it binds to. */
const BINDINGS = {
  pyo3: "pyproject.toml",
  "pyo3-ffi": "pyproject.toml",
  napi: "package.json",
  neon: "package.json",
};

export const cargo: Toolchain = {
  name: "Rust",
  manifests: ["Cargo.toml"],
  languages: ["Rust"],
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
    // Such a crate is tested through the module that it builds, and often does not link by itself.
    const isExtension = Object.entries(BINDINGS).some(
      ([crate, host]) => dig(toml, `dependencies.${crate}`) !== undefined && folder.has(host),
    );
    return {
      isExtension,
      stack: {
        version:
          string(channel) ??
          (await pinnedVersion(folder, ["rust"], "rust-toolchain")) ??
          (minimum && `>=${minimum}`),
        lockfile: folder.find("Cargo.lock"),
      },
      members: [...members, ...strings(dig(toml, "workspace.exclude")).map((glob) => `!${glob}`)],
      outputs: ["target"],
      standard: {
        build: `cargo build${all}`,
        test: !isExtension && `cargo test${all}`,
        singleTest: !isExtension && `cargo test${all} <name>`,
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
