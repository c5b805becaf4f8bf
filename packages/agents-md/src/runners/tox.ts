import { dig, list, strings, table } from "../read/data";
import type { Task, Toolchain } from "../toolchain";
import { pythonPrefix } from "./python-prefix";

export const tox: Toolchain = {
  name: "tox",
  manifests: ["tox.ini", "tox.toml", "pyproject.toml"],
  async read({ folder, manifest }) {
    const prefix = pythonPrefix(folder, "tox");
    const toml = manifest === "tox.ini" ? undefined : await folder.data(manifest);
    const config = manifest === "tox.toml" ? toml : dig(toml, "tool.tox");
    const ini =
      manifest === "tox.ini" ? folder.text(manifest) : (strings(dig(config, "legacy_tox_ini"))[0] ?? "");

    const environments = new Map<string, string>();
    for (const section of ini.split(/^(?=\[)/m)) {
      const header = section.match(/^\[testenv(?::([\w-]+))?\]/);
      const commands = section.match(/^commands[ \t]*[=:](.*(?:\n(?:[ \t#].*|(?=\n)))*)/im)?.[1];
      if (header && commands) environments.set(header[1] ?? "py", commands);
    }
    for (const [name, env] of Object.entries({
      py: dig(config, "env_run_base"),
      ...table(dig(config, "env")),
    })) {
      const commands = list(dig(env, "commands"))
        .map((words) => strings(words).join(" "))
        .join("\n");
      if (commands) environments.set(name, commands);
    }

    const tasks = [...environments].map(
      ([name, body]): Task => ({ name, run: `${prefix}tox -e ${name}`, body, isolated: true }),
    );
    // Bare `tox` runs every environment, on every Python that the project lists.
    return { oftenStale: true, tasks, standard: { test: environments.has("py") && `${prefix}tox -e py` } };
  },
};
