import { captures } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";

export const gradle: Toolchain = {
  name: "Gradle",
  manifests: ["build.gradle.kts", "build.gradle", "settings.gradle.kts", "settings.gradle"],
  languages: ["Java", "Kotlin", "Scala", "Groovy"],
  ownsSubfolders: true,
  async read({ folder, manifest, workspace, ci }) {
    const ciRuns = (tool: string): boolean => ci.some((line) => line.includes(tool));
    // Of two builds for the same code, the one that CI leaves out tends to rot.
    if (folder.has("pom.xml") && ciRuns("mvn") && !ciRuns("gradle")) return undefined;
    const program = (workspace?.folder ?? folder).has("gradlew") ? "./gradlew" : "gradle";
    if (workspace) {
      const task = folder.at("src").has("commonTest") ? "allTests" : folder.at("src").has("test") && "test";
      return {
        stack: { name: "JVM" },
        fromRoot: true,
        standard: { test: task && `${program} :${folder.path.replaceAll("/", ":")}:${task}` },
      };
    }
    const code = (name: string | undefined): string => folder.text(name).replace(/(^|\s)\/\/.*/g, "");
    const build = code(manifest);
    const includes = captures(
      code(folder.find("settings.gradle*")),
      /\binclude\b(\s*\([^)]*|(?:.*,\n)*.*)/g,
    ).join();
    const members = captures(includes, /["']:?(\w[\w.:-]*)["']/g).map((name) => name.replaceAll(":", "/"));
    const plugins = build + folder.text("gradle/libs.versions.toml");
    const task = (plugin: RegExp, name: string): string | false =>
      plugin.test(plugins) && `${program} ${name}`;
    const isAndroid = folder.stat("app/src/main/AndroidManifest.xml") !== undefined;
    // A multiplatform project has a test task for each target, and none named `test`.
    const isMultiplatform = [".", ...members].some((path) => folder.at(path).at("src").has("commonMain"));
    // Without a module's name, the filter fails in every module that has no such class.
    const module = includes && (folder.at("src").has("test") ? ":" : ":<module>:");
    return {
      stack: {
        name: "JVM",
        version:
          (await pinnedVersion(folder, ["java"], ".java-version")) ??
          build.match(/(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)/)?.[1],
        packageManager: "Gradle",
        packageManagerVersion: folder
          .text("gradle/wrapper/gradle-wrapper.properties")
          .match(/gradle-([\d.]+)-/)?.[1],
        frameworks: isAndroid
          ? ["Android"]
          : build.includes("org.springframework.boot")
            ? ["Spring Boot"]
            : [],
      },
      members,
      outputs: ["build"],
      standard: {
        build: `${program} assemble`,
        test: `${program} ${isMultiplatform ? "check" : "test"}`,
        singleTest: !isAndroid && !isMultiplatform && `${program} ${module}test --tests <Class>`,
        lint:
          task(/spotless/, "spotlessCheck") ||
          task(/jlleitschuh|plugins\.ktlint/, "ktlintCheck") ||
          task(/detekt/, "detekt") ||
          (/\bcheckstyle\b/.test(build) && `${program} checkstyleMain`) ||
          (isAndroid && `${program} lint`),
        format: task(/spotless/, "spotlessApply") || task(/jlleitschuh|plugins\.ktlint/, "ktlintFormat"),
      },
    };
  },
};
