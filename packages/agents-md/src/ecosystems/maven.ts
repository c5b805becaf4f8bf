import { quotePath } from "../commands/shell";
import { captures } from "../read/data";
import { pinnedVersion } from "../read/pinned-version";
import type { Toolchain } from "../toolchain";

export const maven: Toolchain = {
  name: "Maven",
  manifests: ["pom.xml"],
  languages: ["Java", "Kotlin", "Scala", "Groovy"],
  ownsSubfolders: true,
  async read({ folder, manifest, workspace }) {
    const pom = folder.text(manifest).replace(/<!--[\s\S]*?(-->|$)/g, "");
    const mvn = (workspace?.folder ?? folder).has("mvnw") ? "./mvnw" : "mvn";
    if (workspace) {
      // A module is built from the root, where `-am` can build the modules that it needs.
      const test = folder.at("src").has("test") && `${mvn} test -pl ${quotePath(folder.path)} -am`;
      return { stack: { name: "JVM" }, fromRoot: true, standard: { test } };
    }
    const goal = (plugin: string, name: string): string | false => pom.includes(plugin) && `${mvn} ${name}`;
    // The release that it compiles for is no pin: the build often needs a newer JDK.
    const release = pom.match(/<(?:maven\.compiler\.(?:release|source)|java\.version)>([\d.]+)</)?.[1];
    const java = (await pinnedVersion(folder, ["java"], ".java-version")) ?? (release && `>=${release}`);
    const members = captures(pom, /<module>([^<]+)</g);
    return {
      stack: {
        name: "JVM",
        version: java,
        packageManager: "Maven",
        frameworks: pom.includes("spring-boot") ? ["Spring Boot"] : [],
      },
      members,
      outputs: ["target"],
      standard: {
        build: `${mvn} package -DskipTests`,
        test: `${mvn} test`,
        singleTest: `${mvn} test -Dtest=<Class>${members.length > 0 ? " -Dsurefire.failIfNoSpecifiedTests=false" : ""}`,
        lint:
          goal("maven-checkstyle-plugin", "checkstyle:check") ||
          goal("spotless-maven-plugin", "spotless:check"),
        format:
          goal("spotless-maven-plugin", "spotless:apply") ||
          goal("spring-javaformat", "spring-javaformat:apply"),
      },
    };
  },
};
