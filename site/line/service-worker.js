// Keeps one whole release of the site for use offline. A new release takes over once all of it has come.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{name: string, files: string[], packs: string[], extras: string[]}} */
// @ts-expect-error The build writes it in.
const release = RELEASE;
const OURS = `kitgen ${worker.registration.scope} `; // Other sites may share the origin, and so its caches.
const CACHE = OURS + release.name;

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

worker.addEventListener("install", (event) => event.waitUntil(keepAll([]).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOld().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(kept(event.request));
});
// A page sends the names of its packs, and is answered only when it would work offline.
worker.addEventListener("message", (event) => {
  lastTurn = lastTurn.then(() => mend(event.data, event.source)).catch(console.warn);
  event.waitUntil(lastTurn);
});

/** @type {(packs: string[], page: ExtendableMessageEvent["source"]) => Promise<void>} */
async function mend(packs, page) {
  await keepAll(packs);
  const copies = await Promise.all(packs.map((name) => caches.match(name)));
  if (copies.every(Boolean) && !(await lacking(release.files)).length) page?.postMessage("kept");
}

/** Fetches what the cache lacks. @param {string[]} wanted An extra is kept if it is among these, or was kept before. */
async function keepAll(wanted) {
  const extras = [];
  for (const name of release.extras) if (wanted.includes(name) || (await caches.match(name))) extras.push(name);
  const packs = await lacking([...release.packs, ...extras]);
  // A pack's name has its hash, so any copy will do. Other files must all be today's, or they may not fit together.
  const files = (await lacking(release.files)).length ? release.files : [];
  const responses = await Promise.all([
    ...packs.map(async (name) => (await caches.match(name)) ?? fetchedPack(name)),
    ...files.map((name) => fetched(name, "no-cache")),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all([...packs, ...files].map((name, at) => cache.put(name, responses[at])));
}

/** Those that are not in this release's cache. @param {string[]} names */
async function lacking(names) {
  const held = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  return names.filter((name) => !held.some((request) => request.url === addressOf(name)));
}

/** @param {string} name */
function addressOf(name) {
  return new URL(name, worker.location.href).href;
}

/** The browser's own cache may hold the pack, or else the error that once came in its place. @param {string} name */
function fetchedPack(name) {
  return fetched(name, "force-cache").catch(() => fetched(name, "reload"));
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
  const copy = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  if (!copy) return fetch(request);
  // Where some of the page's files are gone, all come from the host, which may have a newer release by now.
  const isStray = release.files.map(addressOf).includes(address) && (await lacking(release.files)).length;
  return isStray ? fetch(request).catch(() => copy) : copy;
}
