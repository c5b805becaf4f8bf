import { quotePath } from "../commands/shell";
import { dig, string } from "../read/data";
import type { Toolchain } from "../toolchain";

export const dotnet: Toolchain = {
  name: ".NET",
  manifests: ["*.slnx", "*.sln", "*.csproj", "*.fsproj"],
  languages: ["C#", "F#"],
  ownsSubfolders: true,
  async read({ folder, manifest }) {
    const files = folder.files().filter((name) => /\.(slnx?|slnf|\w*proj)$/.test(name));
    // Of several solutions, the shortest name is the whole product: `App.sln` beside `App.Samples.sln`.
    const [file = manifest] = files
      .filter((name) => /\.slnx?$/.test(name))
      .sort((a, b) => a.length - b.length);
    // dotnet finds the file by itself only when there is exactly one where it runs.
    const target = folder.path === "." && files.length === 1 ? "" : ` ${quotePath(folder.pathOf(file))}`;
    const global = await folder.top().data(folder.top().find("global.json"));
    const isSolution = /\.slnx?$/.test(file);
    // The newer test platform takes its target and its filters in another form.
    const isTestingPlatform = dig(global, "test.runner") === "Microsoft.Testing.Platform";
    const option = isTestingPlatform && target ? (isSolution ? " --solution" : " --project") : "";
    const hasTests = (
      isSolution ? /(test|spec)[^"\n]{0,200}proj"/i : /Test\.Sdk|xunit|nunit|mstest|tunit/i
    ).test(folder.text(file));
    return {
      fromRoot: true,
      stack: { version: string(dig(global, "sdk.version")) },
      outputs: ["bin", "obj"],
      standard: {
        install: `dotnet restore${target}`,
        build: `dotnet build${target}`,
        test: hasTests && `dotnet test${option}${target}`,
        singleTest: hasTests && !isTestingPlatform && `dotnet test${target} --filter <name>`,
        format: folder.top().has(".editorconfig") && `dotnet format${target}`,
      },
      ciSpelling:
        folder.path === "."
          ? { lint: /^dotnet (format( [\w./-]+)? --verify-no-changes|csharpier (--)?check \.)$/ }
          : {},
    };
  },
};
