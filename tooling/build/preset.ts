import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * Builds each entry as one minified CommonJS file, which starts faster on Node 20 than ESM does.
 * Packages under `dependencies` stay imports; everything else is bundled.
 */
export function preset(entry: Record<string, string>, plugins: Plugin[] = []): Options {
  return {
    entry,
    format: "cjs",
    target: "node20",
    tsconfig: "../../tsconfig.json",
    outExtension: () => ({ js: ".cjs" }),
    minify: true,
    silent: true,
    removeNodeProtocol: false,
    esbuildPlugins: [lazyEntries(entry), licenceNotices(), ...plugins],
    esbuildOptions(options) {
      options.supported = { "dynamic-import": false };
      options.mainFields = ["module", "main"];
      options.legalComments = "none";
    },
  };
}

/** Keeps `import("./x")` of another entry out of the bundle, so its file is read only when it is needed. */
function lazyEntries(entry: Record<string, string>): Plugin {
  const names = new Map(Object.entries(entry).map(([name, source]) => [resolve(source), name]));
  return {
    name: "lazy-entries",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        const name = kind === "dynamic-import" && names.get(resolve(resolveDir, `${path}.ts`));
        return name ? { path: `./${name}.cjs`, external: true } : undefined;
      });
    },
  };
}

/** Writes the licence of every bundled package beside the bundle. */
function licenceNotices(): Plugin {
  return {
    name: "licence-notices",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
        const folders = inputs.flatMap((input) => input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
        const notices = [...new Set(folders)].sort().map(notice);
        if (notices.length > 0) writeFileSync("dist/THIRD-PARTY.txt", notices.join("\n\n"));
      });
    },
  };
}

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : "";
  return `== ${name} ${version} (${license})\n\n${text}\n`;
}
