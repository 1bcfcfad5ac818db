// Serves one whole version of the site with no network. The build puts self.FILES above this:
// each path, with its hash and its group. A group has its own cache, which versions can share.

const SCOPE = new URL(self.registration.scope);
// An owner's sites share one origin, and a second copy of this app may be among them.
const PREFIX = `unshakable:${SCOPE.pathname}:`;
const PATHS = Object.keys(self.FILES);

const cacheOf = (path) => PREFIX + self.FILES[path].group;
const kept = (path) => caches.match(path, { cacheName: cacheOf(path), ignoreVary: true });

async function keep(path) {
  if (await kept(path)) return;
  // The hash refuses another version's file, which an HTTP cache may hold for ten minutes.
  const { integrity } = self.FILES[path];
  const response = await fetch(path, { integrity }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  // Browsers refuse to show a page that remembers being redirected.
  const plain = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(cacheOf(path))).put(path, plain);
}

// The live table's files are fetched only by a phone that has been to one.
const isOnDemand = (path) => path.startsWith("live-");

async function keepAll() {
  const goesLive = (await caches.keys()).some((name) => name.startsWith(`${PREFIX}live-`));
  await Promise.all(PATHS.filter((path) => goesLive || !isOnDemand(path)).map(keep));
}

// Drops older versions, unless another tab may be loading one or a newer one is on its way.
async function dropOthers() {
  const names = await caches.keys();
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  const ours = new Set(PATHS.map(cacheOf));
  const old = names.filter((name) => name.startsWith(PREFIX) && !ours.has(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

// Another site of this origin may have cleared our caches, so they are refilled too.
// The page is told whether every file is here.
async function tidy(page) {
  const [refill] = await Promise.allSettled([keepAll(), dropOthers()]);
  page?.postMessage(refill.status === "fulfilled");
}

// Chromium keeps the machine code from the first visit beside the HTTP cache's copy of a .wasm
// file, and uses it only with that copy. The folder's name ensures that the content is the same.
async function withMachineCode(path) {
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(path, options).catch(() => null);
  return response?.ok ? response : null;
}

async function answer(request, path) {
  const quicker = path.endsWith(".wasm") && (await withMachineCode(path));
  if (quicker) return quicker;
  if (isOnDemand(path) && self.FILES[path]) await keep(path).catch(() => {});
  // A tab that began loading before an update still asks for the older version's files.
  const cacheName = PREFIX + (self.FILES[path]?.group ?? path.split("/")[0]);
  const response = await caches.match(path, { cacheName, ignoreVary: true }).catch(() => null);
  return response ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
  if (event.data === "tidy") event.waitUntil(tidy(event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const ours = origin === SCOPE.origin && pathname.startsWith(SCOPE.pathname);
  if (!ours || event.request.method !== "GET") return;
  event.respondWith(answer(event.request, pathname.slice(SCOPE.pathname.length) || "index.html"));
});
