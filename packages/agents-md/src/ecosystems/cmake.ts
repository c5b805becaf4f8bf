import { captures } from "../read/data";
import type { Folder } from "../read/folder";
import type { Toolchain } from "../toolchain";

const LIST_FILE = "CMakeLists.txt";
const DECLARES_PROJECT = /\bproject\s*\(/i;
const ENABLES_TESTS = /\benable_testing\s*\(|\binclude\s*\(\s*CTest\b/i;

const OFF_BY_DEFAULT = /\b(?:cmake_dependent_)?option\s*\(\s*(\w+)\s+"([^"]*)"\s*(?:OFF|FALSE|NO\b|\))/gi;
const TESTS_BY_NAME = /^((\w+_)?(BUILD|ENABLE|WITH)_?(UNIT_?)?TEST(S|ING)?|[A-Z\d]+_TESTS?)$/i;
const TESTS_BY_HELP = /^(build|enable|compile) (the )?(unit )?test(s|ing| suite)(,|\.?$)/i;

export const cmake: Toolchain = {
  name: "CMake",
  manifests: [LIST_FILE],
  languages: ["C", "C++"],
  ownsSubfolders: true,
  read({ folder }) {
    const own = code(folder, LIST_FILE);
    // A list file with no project belongs to a build that starts further up.
    if (!DECLARES_PROJECT.test(own)) return undefined;
    // Swift packages keep one to build the same code where SwiftPM is not at hand.
    if (folder.has("Package.swift") && /\bSwift\b/.test(own)) return undefined;
    const included = captures(own, /\binclude\s*\(\s*"?(?:\$\{\w+\}\/)?([\w./-]+)/gi).map((name) =>
      code(folder, name.endsWith(".cmake") ? name : `cmake/${name}.cmake`),
    );
    const text = [own, ...new Set(included)].join("\n");
    // A case-blind file system would take `build` for Bazel's `BUILD` file.
    const out = folder.files().some((name) => /^build$/i.test(name)) ? "cmake-build" : "build";
    const option = testsOption(text);
    const build = `cmake -B ${out}${option ? ` -D${option}=ON` : ""} && cmake --build ${out}`;

    // CTest looks only below the folder whose list file enabled testing.
    const below = ENABLES_TESTS.test(text)
      ? ""
      : ["test", "tests", "unittest", "unittests"].find((name) =>
          ENABLES_TESTS.test(code(folder, `${name}/${LIST_FILE}`)),
        );
    const standsAlone =
      below &&
      DECLARES_PROJECT.test(code(folder, `${below}/${LIST_FILE}`)) &&
      !new RegExp(`add_subdirectory\\s*\\([^)]{0,100}\\b${below}\\b`, "i").test(text);
    const buildTests = standsAlone ? `cmake -S ${below} -B ${out} && cmake --build ${out}` : build;
    const ctest =
      below !== undefined &&
      `ctest --test-dir ${below && !standsAlone ? `${out}/${below}` : out} --output-on-failure`;
    const minimum = own.match(/cmake_minimum_required\s*\(\s*VERSION\s+(\d+\.\d+)/i)?.[1];
    return {
      stack: { version: minimum && `>=${minimum}` },
      outputs: [out],
      // CMake refuses a build folder that was configured from another source folder.
      standard: {
        build: buildTests,
        test: ctest && `${buildTests} && ${ctest}`,
        // CTest builds nothing, so by itself it would test the code as it was before an edit.
        singleTest: ctest && `cmake --build ${out} && ${ctest} -R <name>`,
      },
    };
  },
};

/** The option that has to be switched on for the tests to be built. */
function testsOption(text: string): string | undefined {
  const options = [...text.matchAll(OFF_BY_DEFAULT)];
  return options.find(
    ([, name = "", help = ""]) => TESTS_BY_NAME.test(name) || TESTS_BY_HELP.test(help),
  )?.[1];
}

function code(folder: Folder, name: string): string {
  return folder.text(name).replace(/^[ \t]*#.*/gm, "");
}
