// Keeps the whole site for use offline. The build puts VERSION and FILES above this.

const FAMILY = `dragon-tavern ${registration.scope} `;
const CACHE = FAMILY + VERSION;
// A file's name may hold a space or a bracket, which links spell in more than one way.
const addressOf = (name) => registration.scope + name.split("/").map(encodeURIComponent).join("/");

// A version is kept whole or not at all.
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(addressOf(name), { cache: "no-cache" })));
  await skipWaiting();
}

// The version before this one stays, since a page that is still open may yet want its assets.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const plain = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const address = addressOf(decodeURIComponent(plain.slice(registration.scope.length)));
  const kept = await caches.match(address, address.includes("/assets-") ? {} : { cacheName: CACHE });
  // A browser refuses a page that came by a redirect, as on hosts that drop ".html".
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(answer(event.request));
});
