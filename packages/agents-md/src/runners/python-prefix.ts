import type { Folder } from "../read/folder";

/** What goes before a Python tool that is a locked dependency of the project, and so is not on the PATH. */
export function pythonPrefix(folder: Folder, tool: string): string {
  const manager = ["uv", "poetry", "pdm"].find((name) => folder.has(`${name}.lock`));
  const isDependency = new RegExp(`["']${tool}(-uv)?( *[<>=~;]|["'[])|^${tool} *=`, "m").test(
    folder.text("pyproject.toml"),
  );
  return manager && isDependency ? `${manager} run ` : "";
}
