import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { type Env, scratchDir } from "../scratch";
import { managerEnv } from "./tarballs";

export interface Registry {
  url: string;
  /** A new user of this registry, with empty caches and the right to publish. */
  user(): Env & { HOME: string };
  close(): void;
}

/** Verdaccio on loopback, with no uplink. */
export async function startRegistry(): Promise<Registry> {
  const { root, path } = scratchDir();
  const config = {
    self_path: root,
    storage: path("storage"),
    packages: { "**": { access: "$all", publish: "$all" } },
    auth: { htpasswd: { file: path("htpasswd") } },
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  };
  const server: Server = await runServer(config as never);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url: `http:${address}`,
    user() {
      const env = managerEnv(`http:${address}`);
      // Clients will not publish with no token, though this registry checks none.
      writeFileSync(join(env.HOME, ".npmrc"), `registry=http:${address}\n${address}:_authToken=anyone\n`);
      return env;
    },
    close: () => server.close().closeAllConnections(),
  };
}
