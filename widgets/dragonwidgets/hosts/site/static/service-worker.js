// Keeps the whole site for use offline. The build puts VERSION and FILES above this.

const FAMILY = `dragon-tavern ${registration.scope} `;
const CACHE = FAMILY + VERSION;
const PATIENCE_MS = 2000;
const KEYS = `${registration.scope}teachers/index.html`;
// A file's name may hold a space or a bracket, which links spell in more than one way.
const addressOf = (name) => registration.scope + name.split("/").map(encodeURIComponent).join("/");

// A version is kept whole or not at all.
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(addressOf(name), { cache: "no-cache" })));
  await skipWaiting();
}

// The version before this one stays, since a page that is still open may yet want its assets.
// It goes at once if it holds teachers' pages that have been withdrawn.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  const hasKeys = (cacheName) => caches.match(KEYS, { cacheName });
  if (!(await hasKeys(older.at(-1) ?? CACHE)) || (await hasKeys(CACHE))) older.pop();
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function letGo() {
  await registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

// Whether the server now has something else here: another version, another site, or nothing.
// One that is out of reach or in trouble says neither, and the site carries on from the cache.
async function isReplaced() {
  const reply = await fetch(location.href, { cache: "no-cache", redirect: "manual" });
  if (reply.status >= 500 || [408, 429].includes(reply.status)) return false;
  const script = await reply.text();
  if (!/^const VERSION = .*\r?\nconst FILES = /.test(script)) await letGo();
  return !script.includes(VERSION);
}

// A slow server is not waited for, but its answer still counts.
async function answerPage(event) {
  const asking = isReplaced().catch(() => false);
  event.waitUntil(asking);
  const replaced = await Promise.race([asking, new Promise((done) => setTimeout(done, PATIENCE_MS, false))]);
  return replaced ? fetch(event.request, { cache: "no-cache" }) : answer(event.request);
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
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  event.respondWith(mode === "navigate" ? answerPage(event) : answer(event.request));
});
