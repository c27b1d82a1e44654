// The line to a core that runs in a worker. Requests take turns.

import { LineError } from "../../kit/web/page/line-error.js";
import { CAN_PAUSE, Core, requireWebAssembly } from "./core.js";
import { onlyFile } from "./packs.js";
import { Parts } from "./parts.js";

/** @typedef {import("../../kit/web/page/line.js").Line} Line */

const FOR_STARTING = ["worker", "runtime", "core"];
// Milliseconds before the parts for later are fetched, which must not hold up the first preview.
const THE_REST = { afterAPreview: 1000, withNoPreview: 30_000 };

const ignore = () => {};

/** @implements {Line} */
export class WorkerLine {
  #home;
  #parts;
  /** @type {Core | null} */
  #core = null;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  #hasSentForTheRest = false;

  /** @param {import("./parts.js").Home} home */
  constructor(home) {
    this.#home = home;
    this.licences = home.licences;
    this.offline = home.keeper?.isWhole;
    this.#parts = new Parts(home);
    this.ready = this.#inTurn(() => this.#running()).then(ignore);
    this.ready.then(() => {
      if (home.keeper?.hasKeptBefore) home.keeper.start();
      setTimeout(() => this.#fetchTheRest(), THE_REST.withNoPreview);
    }, ignore);
  }

  /** @type {Line["file"]} */
  file = async (name) => {
    const part = this.#home.manifest.shared[name];
    if (part) return (await onlyFile(await this.#parts.get(part))).slice().buffer;
    return this.#home.read(name);
  };

  /** @type {Line["ask"]} */
  ask = async (request, signal, onProgress) => {
    const text = JSON.stringify(request);
    const what = "ask" in request && request.ask;
    const turn = this.#inTurn(async () => {
      // A core remembers which letters no font has, so a font that comes after all needs a new one.
      if (what === "make" && (await this.#parts.tryAgain())) this.#core?.stop();
      return this.#answer(text, signal, (at) => signal?.aborted || onProgress?.(at));
    });
    const reply = JSON.parse(await unlessCancelled(turn, signal));
    if (what === "page") setTimeout(() => this.#fetchTheRest(), THE_REST.afterAPreview);
    return reply;
  };

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  #inTurn(work) {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(ignore);
    return turn;
  }

  /** @type {(request: string, ...rest: [Parameters<Line["ask"]>[1], Parameters<Line["ask"]>[2]]) => Promise<string>} */
  async #answer(request, signal, onProgress) {
    for (;;) {
      signal?.throwIfAborted();
      const core = await this.#running();
      signal?.throwIfAborted();
      /** @type {Promise<unknown> | undefined} */
      let arrival;
      /** @param {string} part */
      const onNeed = (part) => {
        const pack = this.#parts.getIfPossible(part);
        arrival = CAN_PAUSE ? pack.then((come) => core.give(part, come)) : Promise.all([pack, this.#parts.all()]);
        arrival.catch((error) => core.stop(error));
        // An import that broke off leaves Python unfit to go on. With all the parts, one new start is enough.
        if (!CAN_PAUSE) core.stop();
      };
      const reply = await core.ask(request, signal, { onProgress, onNeed });
      if (reply !== null) return reply;
      if (!arrival && !signal?.aborted) throw new LineError("crashed");
      await unlessCancelled(Promise.resolve(arrival), signal);
    }
  }

  /** The worker, with all the parts that have come. */
  async #running() {
    if (!this.#core || this.#core.isStopped) this.#core = await this.#started();
    for (const [part, pack] of this.#parts.arrived) {
      if (!FOR_STARTING.includes(part)) this.#core.give(part, pack);
    }
    return this.#core;
  }

  async #started() {
    requireWebAssembly();
    const [source, runtime, packed] = await Promise.all(FOR_STARTING.map((part) => this.#parts.get(part)));
    const first = Promise.allSettled(this.#home.manifest.first.map((part) => this.#parts.get(part)));
    const script = new Blob([await onlyFile(source).catch(notLoaded)], { type: "text/javascript" });
    const core = new Core(await this.#home.workerAddress(script));
    await core.start(runtime, packed);
    if (!CAN_PAUSE) await first;
    return core;
  }

  async #fetchTheRest() {
    if (this.#hasSentForTheRest) return;
    this.#hasSentForTheRest = true;
    await this.#parts.all();
    this.#home.keeper?.start();
    this.#inTurn(() => this.#running()).catch(ignore);
  }
}

/** @returns {never} */
function notLoaded() {
  throw new LineError("not-loaded");
}

/** @type {<T>(work: Promise<T>, signal?: AbortSignal) => Promise<T>} */
function unlessCancelled(work, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal?.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}
