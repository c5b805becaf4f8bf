import type { Toolchain } from "../toolchain";

export const swift: Toolchain = {
  name: "Swift",
  manifests: ["Package.swift"],
  languages: ["Swift"],
  read({ folder, manifest }) {
    const text = folder.text(manifest);
    const hasTests = text.includes(".testTarget");
    const tools = text.match(/swift-tools-version:\s*([\d.]+)/)?.[1];
    const configured = (config: string, command: string): string | false => folder.has(config) && command;
    return {
      stack: { version: tools && `>=${tools}`, lockfile: folder.find("Package.resolved") },
      outputs: [".build"],
      standard: {
        build: "swift build",
        test: hasTests && "swift test",
        singleTest: hasTests && "swift test --filter <name>",
        lint:
          configured(".swiftlint.yml", "swiftlint") ||
          configured(".swift-format", "swift format lint --strict --recursive .") ||
          configured(".swiftformat", "swiftformat --lint ."),
        format:
          configured(".swift-format", "swift format --in-place --recursive .") ||
          configured(".swiftformat", "swiftformat ."),
      },
    };
  },
};
