import type { Toolchain } from "../toolchain";

const RECIPE =
  /^@?([A-Za-z_][\w-]*)(?![\w-])((?:"[^"\n]*"|'[^'\n]*'|[^:\n"'])*):(?!=)(.*)((?:\n(?:[ \t].*|(?=\n)))*)/gm;

export const just: Toolchain = {
  name: "just",
  manifests: ["justfile", "Justfile", ".justfile"],
  read({ folder, manifest }) {
    const recipes = [...folder.text(manifest).matchAll(RECIPE)];
    return {
      tasks: recipes.map(([, name = "", parameters = "", needs = "", body = ""]) => {
        const calls = needs.replace(/#.*|"[^"]*"|'[^']*'/g, "").match(/[\w-]+/g) ?? [];
        const words = parameters.replace(/"[^"]*"|'[^']*'/g, "").split(/\s+/);
        return {
          name,
          run: `just ${name}`,
          body: [...calls.map((call) => `just ${call}`), body].join("\n"),
          internal: words.some((word) => /^[+$]*[\w-]+$/.test(word)),
        };
      }),
    };
  },
};
