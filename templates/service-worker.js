// Keeps Home, opened matches and their scripts for when the server cannot be reached.
// The network always comes first, so a copy never hides a new release or a replaced link.
const FILES = {{ files }};
const FILES_CACHE = "cardzo-files-{% release %}";
const PAGES_CACHE = "cardzo-pages";
const OFFLINE = "{% url 'offline' %}";
const KEPT_PAGE = /^\/(m\/[\w-]+\/)?$/;
const MOST_COPIES = 40;
const PATIENCE = 3000;

async function keep(url, response) {
  const pages = await caches.open(PAGES_CACHE);
  if (response.status === 404) await Promise.all([pages.delete(url), pages.delete(`${url}poll`)]);
  if (!response.ok || !response.headers.has("Cardzo-Release")) return;
  await pages.put(url, response);
  for (const oldest of (await pages.keys()).slice(0, -MOST_COPIES)) await pages.delete(oldest);
}

const refresh = async (url) => keep(url, await fetch(url));

async function install() {
  const files = await caches.open(FILES_CACHE);
  await files.addAll([OFFLINE, ...FILES].map((url) => new Request(url, { cache: "no-cache" })));
  await self.skipWaiting();
}

// Kept pages name the old release's scripts, so those go only once every page is renewed.
async function activate() {
  await self.clients.claim();
  const pages = await caches.open(PAGES_CACHE);
  for (const { url } of await pages.keys()) {
    await (KEPT_PAGE.test(new URL(url).pathname) ? refresh(url) : pages.delete(url));
  }
  for (const name of await caches.keys()) {
    if (name.startsWith("cardzo-files-") && name !== FILES_CACHE) await caches.delete(name);
  }
}

async function answer(event, path) {
  const navigating = event.request.mode === "navigate";
  const fresh = fetch(event.request).then((response) => {
    if (navigating && KEPT_PAGE.test(path)) event.waitUntil(keep(path, response.clone()));
    return response;
  });
  const copy = await caches.match(path, { ignoreVary: true });
  if (!copy) return fresh.catch(async () => (navigating && (await caches.match(OFFLINE, { ignoreVary: true }))) || Response.error());
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  // A proxy answers 502 for a server that is down.
  return Promise.race([fresh.then((response) => (response.status >= 500 ? copy : response), () => copy), late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(Promise.allSettled(event.data.keep.map(refresh))));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = new URL(url).pathname;
  if (method === "GET" && (mode === "navigate" || path.startsWith("{% get_static_prefix %}") || path.startsWith("/text/"))) event.respondWith(answer(event, path));
});
