import { dig, string, strings, table } from "../read/data";
import type { Toolchain } from "../toolchain";

export const php: Toolchain = {
  name: "PHP",
  manifests: ["composer.json"],
  languages: ["PHP"],
  async read({ folder, manifest }) {
    const json = await folder.data(manifest);
    const packages = { ...table(dig(json, "require")), ...table(dig(json, "require-dev")) };
    const bin = string(dig(json, "config.bin-dir"))?.match(/^[\w/]+\w/)?.[0] ?? "vendor/bin";
    const tool = (name: string, command: string): string | false =>
      Object.keys(packages).some((required) => required.endsWith(`/${name}`)) && `${bin}/${command}`;
    // With no config file, PHPUnit has to be told where the tests are.
    const tests = folder.find("tests", "test", "Tests");
    const phpunit = folder.has("phpunit.xml*", "phpunit.dist.xml") ? "phpunit" : tests && `phpunit ${tests}`;
    const test =
      tool("pest", "pest") ||
      (phpunit !== undefined && tool("phpunit", phpunit)) ||
      tool("phpunit-bridge", "simple-phpunit") ||
      tool("codeception", "codecept run") ||
      tool("phpspec", "phpspec run") ||
      // Test helpers such as orchestra/testbench bring PHPUnit with them.
      (phpunit === "phpunit" && `${bin}/phpunit`);
    const analyse =
      (folder.has("phpstan.*") &&
        (tool("phpstan", "phpstan analyse") || tool("larastan", "phpstan analyse"))) ||
      (folder.has("psalm.xml*") && tool("psalm", "psalm"));
    const hasStandard = folder.has("phpcs.xml*", ".phpcs.xml*");
    return {
      stack: {
        version: string(packages.php),
        packageManager: "Composer",
        lockfile: folder.find("composer.lock"),
        frameworks: folder.has("artisan") ? ["Laravel"] : folder.has("symfony.lock") ? ["Symfony"] : [],
      },
      tasks: Object.entries(table(dig(json, "scripts"))).map(([name, script]) => ({
        name,
        run: `composer ${name === "validate" ? "run " : ""}${name}`,
        body: strings(script)
          .map((line) => line.replace(/^@(?!php |composer |putenv )/, "composer "))
          .join("\n"),
      })),
      outputs: ["vendor"],
      standard: { install: "composer install" },
      fallback: {
        test,
        singleTest: test && `${test.replace(/ tests?$/i, "")} <file>`,
        lint:
          tool("pint", "pint --test") ||
          (hasStandard && `${bin}/phpcs`) ||
          tool("php-cs-fixer", "php-cs-fixer fix --dry-run") ||
          analyse,
        format:
          tool("pint", "pint") ||
          tool("php-cs-fixer", "php-cs-fixer fix") ||
          (hasStandard && `${bin}/phpcbf`),
        typecheck: analyse,
      },
    };
  },
};
