import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { HOSTS } from "@squad/core";
import { mergedSetting, readSettings, type Settings, switchedOn } from "../disk/read-settings";
import { type Place, pathWithin, userDir } from "../place";
import { list, mapping, text, texts } from "../values";
import type { HostSetUp, Source } from "./loader";

/** A later file overrides an earlier one. */
const REPOSITORY_SETTINGS = [".claude", ".github/copilot"].flatMap((folder) => [
  `${folder}/settings.json`,
  `${folder}/settings.local.json`,
]);
const MANIFEST_FOLDERS = [".plugin", ".", ".github/plugin", ".claude-plugin"];

export function readCopilotSetUp(place: Place): HostSetUp {
  const { root, home, folders } = place;
  const user = userDir(HOSTS.copilot, place);
  const config = readSettings(join(user, "config.json"));
  const personal = [config, readSettings(join(user, "settings.json"))];
  const shared = REPOSITORY_SETTINGS.map((file) => readSettings(join(root, file)));
  // The CLI documents the user's switch, yet runs hooks in spite of it under `-p`.
  const offForUser = switchedOn([...personal, ...shared], "disableAllHooks");
  return {
    sources: [
      { path: join(user, "agents"), origin: "user" },
      ...folders.map(
        (folder): Source => ({
          path: join(folder, ".github/agents"),
          origin: "repository",
          inCloud: folder === root,
        }),
      ),
      ...folders
        .filter((folder) => folder !== home)
        .map(
          (folder): Source => ({ path: join(folder, ".claude/agents"), origin: "repository", foreign: true }),
        ),
      ...place.addDirs.map((folder): Source => ({ path: join(folder, ".github/agents"), origin: "added" })),
      ...place.pluginDirs.flatMap((folder) => pluginSources(folder, false)),
      ...installedPlugins(config, [...personal, ...shared], root).flatMap((folder) =>
        pluginSources(folder, true),
      ),
      ...place.orgDirs.map(
        (folder): Source => ({ path: join(folder, "agents"), origin: "organisation", inCloud: true }),
      ),
      { path: join(root, "agents"), origin: "published", inCloud: true },
    ],
    hookFiles: [join(root, ".github/hooks"), join(user, "hooks")].flatMap(jsonFiles).map(readSettings),
    hooksOff: switchedOn(shared, "disableAllHooks") ?? (offForUser && { ...offForUser, severity: "warning" }),
    hooksSkipped: !isTrusted(config, place),
  };
}

function isTrusted({ value }: Settings, { cwd, env }: Place): boolean {
  if (env.COPILOT_ALLOW_ALL === "true" || env.GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS === "true") return true;
  return texts(value.trustedFolders ?? value.trusted_folders).some(
    (folder) => pathWithin(folder, cwd) !== undefined,
  );
}

function jsonFiles(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith(".json") ? join(folder, name) : []));
  } catch {
    return [];
  }
}

/** The folders of the enabled plugins: copies that the CLI made, then those read from a marketplace on disk. */
function installedPlugins(config: Settings, settings: Settings[], root: string): string[] {
  const enabled = mergedSetting(settings, "enabledPlugins");
  const copies = list(config.value.installedPlugins)
    .map(mapping)
    .filter((plugin) => enabled[`${text(plugin.name)}@${text(plugin.marketplace)}`] ?? plugin.enabled)
    .map((plugin) => text(plugin.cache_path));
  const live = Object.entries(mergedSetting(settings, "extraKnownMarketplaces")).flatMap(
    ([market, entry]) => {
      const path = text(mapping(mapping(entry).source).path);
      return list(path && readManifest(resolve(root, path), "marketplace.json").plugins)
        .map(mapping)
        .filter((plugin) => enabled[`${text(plugin.name)}@${market}`] && text(plugin.source))
        .map((plugin) => resolve(root, path, text(plugin.source)));
    },
  );
  return [...copies, ...live].filter(Boolean);
}

function readManifest(folder: string, name: string): Record<string, unknown> {
  const path = MANIFEST_FOLDERS.map((inner) => join(folder, inner, name)).find(existsSync);
  return path ? readSettings(path).value : {};
}

function pluginSources(folder: string, thirdParty: boolean): Source[] {
  const { name, agents, $schema } = readManifest(folder, "plugin.json");
  const paths = text($schema).includes("agent-plugins.org")
    ? "com.github.copilot/agents"
    : (agents ?? "agents");
  const plugin = text(name);
  return plugin
    ? texts(paths).map((path) => ({ path: resolve(folder, path), origin: "plugin", plugin, thirdParty }))
    : [];
}
