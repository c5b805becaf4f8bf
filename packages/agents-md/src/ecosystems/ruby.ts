import type { Folder } from "../read/folder";
import { pinnedVersion } from "../read/pinned-version";
import { unlessIgnored } from "../read/source-folders";
import type { Toolchain } from "../toolchain";

/** Whether the Rakefile defines this task. One inside a namespace is indented, and goes by another name. */
function definesTask(rakefile: string, name: string): boolean {
  const named = `(:${name}\\b|${name}:|["']${name}["'])`;
  const byDefault = name === "test" ? "do|\\{|#|$|" : "";
  const testTask = `^[ \\t]*(Rake::TestTask\\.new|Minitest::TestTask\\.create)[ (]*(${byDefault}${named})`;
  return new RegExp(`${testTask}|^task[ (]+${named}`, "m").test(rakefile);
}

function rakeFilesIn(folder: Folder, name: string): string[] {
  const files = folder.has(name) ? folder.at(name).files() : [];
  return files.filter((file) => file.endsWith(".rake")).map((file) => folder.at(name).text(file));
}

export const ruby: Toolchain = {
  name: "Ruby",
  manifests: ["Gemfile", "*.gemspec", "Rakefile"],
  languages: ["Ruby"],
  async read({ folder }) {
    const gems = ["Gemfile", "*.gemspec", "Gemfile.lock"]
      .map((name) => folder.text(unlessIgnored(folder, folder.find(name))))
      .join("\n")
      .replace(/^[ \t]*#.*/gm, "");
    const exec = folder.has("Gemfile") ? "bundle exec " : "";
    const rakefile = folder.text(folder.find("Rakefile", "rakefile", "Rakefile.rb"));
    const isRails = folder.at("bin").has("rails") && folder.at("config").has("application.rb");
    const rspec = folder.has("spec") && (folder.has(".rspec") || /\brspec\b/.test(gems)) && `${exec}rspec`;
    const rails = isRails && folder.has("test") && "bin/rails test";
    const tasks = [rakefile, ...["tasks", "rakelib"].flatMap((name) => rakeFilesIn(folder, name))].join("\n");
    // Without its folder, `spec` is as likely to write a specification.
    const task = ["test", ...(folder.has("spec") ? ["spec"] : [])].find((name) => definesTask(tasks, name));
    const rake = task && `${exec}rake ${task}`;
    const linter = /["']standard(rb)?["']/.test(gems)
      ? "standardrb"
      : folder.has(".rubocop.yml") && gems.includes("rubocop") && "rubocop";
    const single = rspec || rails;
    return {
      stack: {
        version:
          (await pinnedVersion(folder, ["ruby"], ".ruby-version")) ??
          gems.match(/(?:^ruby|required_ruby_version\s*=)\s*["']([^"']+)/m)?.[1],
        packageManager: exec ? "Bundler" : undefined,
        lockfile: folder.find("Gemfile.lock"),
        frameworks: isRails ? ["Rails"] : [],
      },
      standard: {
        install: exec && "bundle install",
        test: rspec || rails || rake,
        singleTest: single
          ? `${single} <file>:<line>`
          : rake && folder.has("test") && `${exec}ruby -Ilib -Itest <file>`,
        lint: linter && exec + linter,
        format: linter && `${exec}${linter} ${linter === "rubocop" ? "-a" : "--fix"}`,
        typecheck: folder.has("Steepfile") ? `${exec}steep check` : folder.has("sorbet") && `${exec}srb tc`,
      },
      ciSpelling: rspec || rails || rake ? {} : { test: /^(bundle exec )?rake( (test|spec))?$/ },
    };
  },
};
