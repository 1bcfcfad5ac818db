// The page's side of working offline: installs static/sw.js, and offers its updates.

import { FILES } from "./files.js";

const bar = document.getElementById("update");

// Plain http and some chat apps' browsers have none, and blocked storage makes the getter throw.
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const workers = serviceWorkers();
const keptAtStart = Boolean(workers?.controller);

export const isKept = () => keptAtStart;

// Called once the app is up, so that it costs the start nothing and keeps only files that work.
export async function keepOffline() {
  try {
    if (!workers) return;
    await handOver();
    offerUpdates(await workers.register("sw.js"));
    workers.controller?.postMessage("tidy");
  } catch (error) {
    console.warn("Unshakable will not work offline in this browser.", error);
  } finally {
    for (const each of FILES) each.spare = null;
  }
}

export async function seekUpdate() {
  if (keptAtStart) offerUpdates(await workers.getRegistration());
}

// The HTTP cache may not hold files this large, and the worker must not download them again.
async function handOver() {
  const scope = new URL(".", location.href).pathname;
  for (const each of FILES.filter(({ spare }) => spare)) {
    const cache = await caches.open(`unshakable:${scope}:${each.folder}`);
    await cache.put(each.url, each.spare);
  }
}

function offerUpdates(registration) {
  let controlled = Boolean(workers.controller);
  let accepted = false;

  const offerIfWaiting = () => {
    if (registration.waiting && controlled) bar.hidden = false;
  };
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  // A check that fails, as it does with no signal, is made again next time.
  const check = () => navigator.onLine && registration.update().catch(() => {});

  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  if (controlled) check();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());

  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab took the update. This one has its whole version in memory, and plays on.
    else if (controlled) bar.hidden = false;
    controlled = true;
  });
  document.getElementById("update-now").addEventListener("click", () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  });
  document.getElementById("update-later").addEventListener("click", () => {
    bar.hidden = true;
  });
}
