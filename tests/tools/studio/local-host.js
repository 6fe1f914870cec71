// `massicot serve`, on a folder.

import { spawn } from "node:child_process";
import { once } from "node:events";

/**
 * @param {string} program
 * @param {string} folder
 * @returns {Promise<import("./session.js").Host>}
 */
export async function localHost(program, folder) {
  const serve = (/** @type {string} */ port) =>
    spawn(program, ["serve", "--port", port, "--lang", "fr"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  let server = serve("0");
  const address = String(await once(server.stdout, "data")).trim();
  return {
    address,
    async whileStopped(work) {
      server.kill();
      await once(server, "exit");
      await work();
      server = serve(new URL(address).port);
      await once(server.stdout, "data");
    },
    close: () => server.kill(),
  };
}
