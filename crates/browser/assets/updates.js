// Has the service worker keep this version for use offline, and offers the next one once it is whole.

import { state } from "../../studio/assets/state.js";
import { engineParts } from "./download.js";
import { announce } from "./status.js";

/** @param {ServiceWorkerContainer} workers */
async function follow(workers) {
  // Registered any sooner, it would download the engine a second time.
  await engineParts;
  const registration = await workers.register("service-worker.js");
  const offer = () => {
    const { waiting, active } = registration;
    if (waiting && active) announce({ update: () => waiting.postMessage("take over") });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
  let isFirst = !workers.controller;
  workers.oncontrollerchange = async () => {
    if (isFirst) return void (isFirst = false);
    // Every tab moves to the new version, since the old one's files are gone.
    await state.flush();
    location.reload();
  };
}

// Browsers give a service worker only to https and localhost, and not in every private window. The page works without.
if ("serviceWorker" in navigator) follow(navigator.serviceWorker).catch(console.warn);
