import { dig, string, strings } from "../read/data";
import type { Toolchain } from "../toolchain";

export const dart: Toolchain = {
  name: "Dart",
  manifests: ["pubspec.yaml"],
  languages: ["Dart"],
  outputs: ["build", ".dart_tool"],
  async read({ folder, manifest, workspace }) {
    const pubspec = await folder.data(manifest);
    const isFlutter =
      (dig(pubspec, "dependencies.flutter") ?? dig(pubspec, "dev_dependencies.flutter_test")) !== undefined;
    const sdk = isFlutter ? "flutter" : "dart";
    return {
      stack: {
        version: string(dig(pubspec, "environment.sdk")),
        lockfile: folder.find("pubspec.lock"),
        frameworks: isFlutter ? ["Flutter"] : [],
      },
      members: strings(dig(pubspec, "workspace")),
      standard: {
        install: !workspace && `${sdk} pub get`,
        test: folder.has("test") && `${sdk} test`,
        singleTest: folder.has("test") && `${sdk} test <file>`,
        lint: `${sdk} analyze`,
        format: "dart format .",
      },
    };
  },
};
