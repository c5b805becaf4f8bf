import { isVague, meaningsOf } from "../commands/task-names";
import type { Task, Toolchain } from "../toolchain";

const FOLDERS = ["script", "scripts", "bin"];

/** Scripts with a task's name, such as `script/test` or `scripts/lint.sh`. */
export const scriptFolder: Toolchain = {
  name: "scripts",
  manifests: [...FOLDERS, "*.sh"],
  read({ folder }) {
    const tasks = [...FOLDERS, "."].flatMap((parent) =>
      folder
        .at(parent)
        .files()
        .flatMap((file): Task | never[] => {
          const name = file.match(parent === "." ? /^([\w-]+)\.sh$/ : /^([\w-]+)(\.sh)?$/)?.[1];
          if (!name || (meaningsOf(name).length === 0 && !isVague(name))) return [];
          const source = parent === "." ? file : `${parent}/${file}`;
          const body = folder.text(source);
          if (!body.startsWith("#!") && !file.endsWith(".sh")) return [];
          // Windows shows no executable bit, and its shells go by the `#!` line.
          const isExecutable =
            process.platform === "win32" || ((folder.stat(source)?.mode ?? 0) & 0o100) !== 0;
          const isShell = file.endsWith(".sh") || /^#!.*\b(ba)?sh\b/.test(body);
          if (!isExecutable && !isShell) return [];
          return { name, source, body, run: isExecutable ? `./${source}` : `bash ${source}` };
        }),
    );
    return { oftenStale: true, tasks };
  },
};
