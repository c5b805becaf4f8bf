import { dig, string, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

const MELOS_EXEC = /melos exec\b[^\n]{0,200}? -- +/g;

export const dart: Toolchain = {
  name: "Dart",
  manifests: ["pubspec.yaml"],
  languages: ["Dart"],
  async read({ folder, manifest, workspace }) {
    const pubspec = await folder.data(manifest);
    const isFlutter =
      (dig(pubspec, "dependencies.flutter") ?? dig(pubspec, "dev_dependencies.flutter_test")) !== undefined;
    const sdk = isFlutter ? "flutter" : "dart";
    const melosFile = folder.find("melos.yaml");
    const melos = melosFile ? await folder.data(melosFile) : dig(pubspec, "melos");
    return {
      tasks: Object.entries(table(dig(melos, "scripts"))).map(([name, script]) => {
        const { run = script, exec, steps } = table(script);
        const lines = [run, exec, steps].flatMap(strings).map((line) => line.replace(MELOS_EXEC, ""));
        return { name, run: `melos run ${name}`, body: lines.join("\n"), source: melosFile };
      }),
      stack: {
        version: string(dig(pubspec, "environment.sdk")),
        lockfile: folder.find("pubspec.lock"),
        frameworks: isFlutter ? ["Flutter"] : [],
      },
      members: [...strings(dig(pubspec, "workspace")), ...strings(dig(melos, "packages"))],
      outputs: ["build", ".dart_tool"],
      standard: {
        install: !workspace && (melos ? "melos bootstrap" : `${sdk} pub get`),
        test: folder.has("test") && `${sdk} test`,
        singleTest: folder.has("test") && `${sdk} test <file>`,
        lint: `${sdk} analyze`,
        format: "dart format .",
      },
    };
  },
};
