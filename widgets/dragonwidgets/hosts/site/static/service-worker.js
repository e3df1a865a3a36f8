// Keeps the whole site for use offline. The build puts VERSION and FILES above this.

const FAMILY = `dragon-tavern ${registration.scope} `;
const CACHE = FAMILY + VERSION;

// A version is kept whole or not at all.
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await skipWaiting();
}

// The version before this one stays, since a page that is still open may yet want its assets.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address, address.includes("/assets-") ? {} : { cacheName: CACHE });
  // A browser refuses a page that came by a redirect, as on hosts that drop ".html".
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
