import { captures } from "../read/data";
import type { Toolchain } from "../toolchain";
import { pythonPrefix } from "./python-prefix";

export const nox: Toolchain = {
  name: "nox",
  manifests: ["noxfile.py"],
  read({ folder, manifest }) {
    const prefix = pythonPrefix(folder, "nox");
    const sessions = folder
      .text(manifest)
      .split(/^@(?:nox\.)?session\b/m)
      .slice(1);
    return {
      oftenStale: true,
      tasks: sessions.map((session) => {
        const [decorators = "", definition = ""] = session.split(/^def /m);
        const name = decorators.match(/\bname=["']([\w-]+)/)?.[1] ?? definition.match(/^\w+/)?.[0] ?? "";
        const calls = captures(definition, /\.run\(([^)]*)/g).map((call) =>
          captures(call, /["']([^"'\n]*)["']/g).join(" "),
        );
        // A session that only calls helper functions still does something.
        return { name, run: `${prefix}nox -s ${name}`, body: calls.join("\n") || "python", isolated: true };
      }),
    };
  },
};
