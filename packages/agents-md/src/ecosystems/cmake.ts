import type { Toolchain } from "../toolchain";

const ENABLES_TESTS = /\benable_testing\s*\(|\binclude\s*\(\s*CTest\b/i;

/** An option such as `FOO_BUILD_TESTS` that is off by default. */
const TESTS_OFF =
  /\b(?:cmake_dependent_)?option\s*\(\s*((?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:UNIT_?)?TEST(?:S|ING)?|[A-Z\d]+_TESTS?)\s+"[^"]*"\s*(?:OFF|FALSE|NO\b|\))/i;

export const cmake: Toolchain = {
  name: "CMake",
  manifests: ["CMakeLists.txt"],
  languages: ["C", "C++"],
  outputs: ["build"],
  ownsSubfolders: true,
  read({ folder, manifest }) {
    const code = (name: string): string => folder.text(name).replace(/^[ \t]*#.*/gm, "");
    const text = code(manifest);
    // A list file with no project belongs to a build that starts further up.
    if (!/\bproject\s*\(/i.test(text)) return undefined;
    // CTest looks only below the folder whose list file enabled testing.
    const enabledIn = [".", "test", "tests"].find((name) => ENABLES_TESTS.test(code(`${name}/${manifest}`)));
    const option = text.match(TESTS_OFF)?.[1];
    // A case-blind file system would take `build` for Bazel's `BUILD` file.
    const out = folder.files().some((name) => /^build$/i.test(name)) ? "cmake-build" : "build";
    const build = `cmake -B ${out}${option ? ` -D${option}=ON` : ""} && cmake --build ${out}`;
    const ctest =
      enabledIn && `ctest --test-dir ${enabledIn === "." ? out : `${out}/${enabledIn}`} --output-on-failure`;
    const minimum = text.match(/cmake_minimum_required\s*\(\s*VERSION\s+(\d+\.\d+)/i)?.[1];
    return {
      stack: { version: minimum && `>=${minimum}` },
      standard: { build, test: ctest && `${build} && ${ctest}`, singleTest: ctest && `${ctest} -R <name>` },
    };
  },
};
