import { captures } from "../read/data";
import type { Toolchain } from "../toolchain";

const ASSIGNMENT = /^(?:export +)?(\w+)[ \t]*[:?+]*=[ \t]*(.*)/;
const MAX_VALUE_LENGTH = 300;
const RULE = /^([^\s:=#][^:=#]*)::?(?!=)([^;#]*)(?:;(.*))?/;

export const make: Toolchain = {
  name: "Make",
  manifests: ["GNUmakefile", "makefile", "Makefile"],
  read({ folder, manifest }) {
    const own = folder.text(manifest);
    // What a configure step writes is not in a fresh clone.
    if (/^# (CMAKE generated file|Makefile(\.in)? generated)/m.test(own)) return undefined;
    const included = captures(own, /^-?include +([\w./-]+)$/gm).map((name) => folder.text(name));
    const lines = [own, ...included].join("\n").replace(/\\\n/g, " ").split("\n");

    const variables = new Map([["MAKE", "make"]]);
    const substitute = (text: string): string =>
      text.replace(/\$[({](\w+)[)}]/g, (reference, name) => variables.get(name) ?? reference);
    const recipes = new Map<string, string[]>();
    let current: string[][] = [];
    for (const line of lines) {
      const [, variable, value = ""] = line.match(ASSIGNMENT) ?? [];
      const [, targets, needs = "", inline = ""] = line.match(RULE) ?? [];
      if (line.startsWith("\t")) {
        for (const recipe of current) recipe.push(line);
      } else if (variable) {
        if (!variables.has(variable))
          variables.set(variable, value.replace(/\s+/g, " ").slice(0, MAX_VALUE_LENGTH));
      } else if (targets && !needs.includes("=")) {
        current = substitute(targets)
          .trim()
          .split(/\s+/)
          .map((name) => {
            const recipe = recipes.get(name) ?? [];
            recipe.push(needs.trim() && `make ${needs.replace("|", "")}`, inline);
            recipes.set(name, recipe);
            return recipe;
          });
      }
    }

    const phony = new Set(substitute(recipes.get(".PHONY")?.join(" ") ?? "").split(/\s+/));
    return {
      // Beside CMake, a Makefile that does not call it is a second and lesser build.
      oftenStale: folder.has("CMakeLists.txt") && !/cmake/i.test(own),
      tasks: [...recipes].map(([name, recipe]) => ({
        name,
        run: `make ${name}`,
        body: substitute(substitute(recipe.join("\n"))),
        // Make does nothing for a target that has no prerequisite and is the name of a folder.
        internal: !phony.has(name) && folder.folders().includes(name) && !recipe[0],
      })),
    };
  },
};
