import { tokenisePython } from "./engines/python";
import type { Engine, Language } from "./languages/language";
import type { Tokeniser } from "./span";

export async function loadTokeniser(engine: Engine, { grammar }: Language, path: string): Promise<Tokeniser> {
  switch (engine) {
    case "prism":
      return (await import("./engines/prism")).prismTokeniser(grammar);
    case "highlight":
      return (await import("./engines/highlight")).highlightTokeniser(grammar);
    case "sucrase":
      return (await import("./engines/sucrase")).sucraseTokeniser(path);
    case "python":
      return tokenisePython;
    case "yaml":
      return (await import("./engines/yaml")).tokeniseYaml;
  }
}
