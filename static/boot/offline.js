// The page's side of working offline: installs static/sw.js, and says how that went.

import { FILES } from "./files.js";
import { offerUpdates } from "./update.js";

const FIRST_RETRY = 2000;
const LONGEST_RETRY = 300000;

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
const published = document.documentElement.dataset;
let delay = FIRST_RETRY;
let timer;

export const isKept = () => keptAtStart;

// "ready", "preparing", "failed" or "unavailable". The menu shows it.
function publish(state) {
  if (published.offline === state) return;
  published.offline = state;
  dispatchEvent(new Event("unshakable:offline"));
}

if (workers) publish(keptAtStart ? "ready" : "preparing");
else publish("unavailable");

// Called once the app is up, so that it costs the start nothing and keeps only files that work.
export async function keepOffline() {
  // Whatever cannot be handed over, the worker downloads for itself.
  if (workers) await handOver().catch(console.warn);
  for (const each of FILES) each.spare = null;
  if (!workers) return;
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", () => document.hidden || retry());
  await attempt();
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

function retry() {
  if (published.offline !== "failed") return;
  clearTimeout(timer);
  publish("preparing");
  attempt();
}

async function attempt() {
  try {
    const registration = await workers.register("sw.js");
    // A browser that has service workers turned off may answer with nothing.
    if (!registration) return publish("unavailable");
    const worker = registration.active ?? (await activated(registration));
    offerUpdates(registration);
    if (!(await hasEveryFile(worker))) throw new Error("Some files could not be kept.");
    publish("ready");
  } catch (error) {
    console.warn("Unshakable is not ready to work offline.", error);
    if (error.name === "NotSupportedError") return publish("unavailable");
    publish("failed");
    timer = setTimeout(retry, delay);
    delay = Math.min(2 * delay, LONGEST_RETRY);
  }
}

function activated({ installing, waiting }) {
  const worker = installing ?? waiting;
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(worker);
      if (worker.state === "redundant") reject(new Error("The service worker did not install."));
    });
  });
}

function hasEveryFile(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("tidy", [port2]);
  });
}
