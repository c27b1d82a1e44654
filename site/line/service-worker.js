// Keeps one whole release of the site for use offline. A new release takes over once all of it has come.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{name: string, files: string[], packs: string[]}} */
// @ts-expect-error The build writes it in.
const release = RELEASE;
const OURS = `kitgen ${worker.registration.scope} `; // Other sites may share the origin, and so its caches.
const CACHE = OURS + release.name;

worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOld().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(kept(event.request));
});

async function keepAll() {
  // A pack's name has its hash, so any copy will do. Other files must be today's.
  const files = release.files.map((name) => fetched(name, "no-cache"));
  const packs = release.packs.map(async (name) => (await caches.match(name)) ?? fetched(name, "force-cache"));
  const responses = await Promise.all([...files, ...packs]);
  const cache = await caches.open(CACHE);
  await Promise.all([...release.files, ...release.packs].map((name, at) => cache.put(name, responses[at])));
}

/** @type {(name: string, cache: RequestCache) => Promise<Response>} */
async function fetched(name, cache) {
  const response = await fetch(name, { cache });
  const isAPage = response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
  // A page in any other file's place is a filter's, or a network's sign-in.
  if (!response.ok || isAPage !== (name === "./")) throw new Error(`${name} did not come.`);
  // Read now, since a body that waits holds one of the few connections.
  return new Response(await response.blob(), { headers: response.headers });
}

/** All but the release before this, whose packs a page that is open may still want. */
async function dropOld() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function kept(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(request);
}
