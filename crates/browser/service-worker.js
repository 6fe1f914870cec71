// Keeps one whole version of the edition, for use offline. assemble.mjs writes `VERSION` and `FILES` above this line.

/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `massicot:${new URL(worker.registration.scope).pathname}@`;
const CACHE = PREFIX + VERSION;

// If one file fails, so does the installation, and the old version stays.
worker.addEventListener("install", (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES))));

worker.addEventListener("message", () => worker.skipWaiting());

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([worker.clients.claim(), ...old.map((name) => caches.delete(name))]);
}

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** @param {Request} request */
async function respond(request) {
  const isPage = /^(index\.html)?([?#]|$)/.test(request.url.slice(worker.registration.scope.length));
  const kept = await caches.match(isPage ? `${VERSION}/index.html` : request, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
