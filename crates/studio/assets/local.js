// Starts the studio with `massicot serve` as its host.

import { start } from "./main.js";
import { failure } from "./server.js";
import { state, words } from "./state.js";

/** A short request can outlive its page: browsers allow 64 KB for all of them. */
const LONGEST_KEPT_ALIVE = 16_000;

start({
  async send(route, body) {
    try {
      const response = await fetch(`/api/${route}${state.lang ? `?lang=${state.lang}` : ""}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
        keepalive: route === "write" && body.length < LONGEST_KEPT_ALIVE,
      });
      return response.ok ? await response.json() : failure(words().refused, await response.text());
    } catch {
      return failure(words().offline, words().offlineHint, "no-answer");
    }
  },
  changes: (after) =>
    fetch(`/api/changes?after=${after}`)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null),
});
