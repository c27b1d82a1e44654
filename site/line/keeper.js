// The page's side of the service worker. At every visit it asks for the site to be kept, which mends what was deleted.

// Plain HTTP and some private windows allow no service worker. The page works there, but only online.
/** @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;

export class Keeper {
  hasKeptBefore = Boolean(workers?.controller);
  /** Resolves once the cache holds the page and all its packs. @type {Promise<void>} */
  isWhole = new Promise((resolve) => workers?.addEventListener("message", () => resolve()));
  #packs;
  #hasStarted = false;

  /** @param {string[]} packs */
  constructor(packs) {
    this.#packs = new Set(packs);
  }

  start() {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    addEventListener("online", () => this.#ask());
    workers?.addEventListener("controllerchange", () => this.#ask());
    workers?.startMessages();
    this.#ask();
  }

  /** @param {string} pack */
  add(pack) {
    this.#packs.add(pack);
    if (this.#hasStarted) this.#ask();
  }

  async #ask() {
    await workers?.register("service-worker.js").catch(console.warn);
    (await workers?.ready)?.active?.postMessage([...this.#packs]);
  }
}
