import { basename, join, resolve } from "node:path";
import { HOSTS } from "@squad/core";
import { mergedSetting, readSettings, switchedOn } from "../disk/read-settings";
import { type Place, userDir } from "../place";
import { list, mapping, text, texts } from "../values";
import type { HostSetUp, Origin, Source } from "./loader";

export function readClaudeSetUp(place: Place): HostSetUp {
  const { cwd, root, home, folders } = place;
  const user = userDir(HOSTS.claude, place);
  const settings = [
    join(user, "settings.json"),
    join(root, ".claude/settings.json"),
    join(root, ".claude/settings.local.json"),
  ].map(readSettings);
  const enabled = mergedSetting(settings, "enabledPlugins");
  const installed = Object.entries(
    mapping(readSettings(join(user, "plugins/installed_plugins.json")).value.plugins),
  )
    .filter(([key]) => enabled[key])
    .flatMap(([, copies]) => text(mapping(list(copies)[0]).installPath) || []);
  const agentsIn = (roots: string[], origin: Origin): Source[] =>
    roots.map((folder) => ({ path: join(folder, ".claude/agents"), origin }));
  return {
    sources: [
      ...agentsIn(
        folders.filter((folder) => folder !== home),
        "repository",
      ),
      ...agentsIn(place.addDirs, "added"),
      { path: join(user, "agents"), origin: "user" },
      ...place.pluginDirs.flatMap((folder) => pluginSources(folder, false)),
      ...installed.flatMap((folder) => pluginSources(folder, true)),
    ],
    hookFiles: settings,
    hooksOff: switchedOn(settings, "disableAllHooks"),
    hooksSkipped: cwd !== root,
  };
}

function pluginSources(folder: string, thirdParty: boolean): Source[] {
  const { name, agents = "agents" } = readSettings(join(folder, ".claude-plugin/plugin.json")).value;
  const plugin = text(name) || basename(folder);
  return texts(agents).map((path) => ({ path: resolve(folder, path), origin: "plugin", plugin, thirdParty }));
}
