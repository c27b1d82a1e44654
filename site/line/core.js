// One worker, from its start to its end. It is asked one thing at a time.

import { LineError } from "../../kit/web/page/line-error.js";

/**
 * @typedef {import("./worker.js").News} News
 * @typedef {import("../../kit/web/page/line.js").Progress} Progress
 * @typedef {{onProgress?: (at: Progress) => void, onNeed: (part: string) => void}} Listeners
 */

/** Whether Python can wait, in the middle of its work, for a part or to hear that it is cancelled. */
export const CAN_PAUSE = "Suspending" in (globalThis.WebAssembly ?? {});

const LONGEST_START = 90_000; // Milliseconds. Where its WebAssembly is refused, Pyodide waits for ever.
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

export function requireWebAssembly() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new LineError("no-webassembly");
  }
}

export class Core {
  isStopped = false;
  #worker;
  #startTook = 0;
  /** @type {Set<string>} */
  #given = new Set();
  /** @type {{resolve: (reply: string | null) => void, reject: (why: unknown) => void} & Partial<Listeners> | null} */
  #task = null;

  /** @param {string} address A blob: or data: URL, since only such a worker is bound by the page's policy. */
  constructor(address) {
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = () => this.stop(new LineError(this.#startTook ? "crashed" : "not-loaded"));
  }

  /** @type {(runtime: ArrayBuffer, core: ArrayBuffer) => Promise<void>} */
  async start(runtime, core) {
    const began = performance.now();
    const timer = setTimeout(() => this.stop(new LineError("no-webassembly")), LONGEST_START);
    await this.#order({ start: { runtime, core, canPause: CAN_PAUSE } }).finally(() => clearTimeout(timer));
    this.#startTook = performance.now() - began;
  }

  /** With no pack, the core does without that part. @type {(part: string, pack: ArrayBuffer | null) => void} */
  give(part, pack) {
    if (!this.#given.has(part)) this.#worker.postMessage({ part, pack });
    this.#given.add(part);
  }

  /**
   * Gives null if the work was stopped. Cancelled work is left to stop or finish for about as long as a new worker
   * would take to start and warm up, and then this one is ended.
   * @type {(request: string, signal: AbortSignal | undefined, listeners: Listeners) => Promise<string | null>}
   */
  async ask(request, signal, listeners) {
    let timer = 0;
    const cancel = () => {
      this.#worker.postMessage({ cancel: true });
      timer = setTimeout(() => this.stop(), 2 * this.#startTook);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await this.#order({ ask: request }, listeners);
    } finally {
      signal?.removeEventListener("abort", cancel);
      clearTimeout(timer);
    }
  }

  /** @param {unknown} [error] */
  stop(error) {
    this.isStopped = true;
    this.#worker.terminate();
    if (error) this.#task?.reject(error);
    else this.#task?.resolve(null);
  }

  /** @type {(order: import("./worker.js").Order, listeners?: Listeners) => Promise<string | null>} */
  #order(order, listeners) {
    return new Promise((resolve, reject) => {
      if (this.isStopped) throw new LineError("not-loaded");
      this.#task = { resolve, reject, ...listeners };
      this.#worker.postMessage(order);
    });
  }

  /** @param {News} news */
  #hear(news) {
    if ("done" in news) this.#task?.resolve(news.done);
    else if ("progress" in news) this.#task?.onProgress?.(news.progress);
    else if ("needs" in news) this.#task?.onNeed?.(news.needs);
    else this.stop(new LineError(news.failed));
  }
}
