// The parts of the core, each fetched once and kept for any later worker.

import { LineError } from "../../kit/web/page/line-error.js";

/**
 * @typedef {object} Manifest What parts.py says of the parts.
 * @property {Record<string, string>} packs Each part's file.
 * @property {Record<string, string>} extras The same, for those that come only when they are needed: the large fonts.
 * @property {string[]} first The parts that the first pages need.
 * @property {Record<string, string>} shared The page's files that are also parts: its fonts.
 *
 * @typedef {import("./keeper.js").Keeper} Keeper
 * @typedef {object} Home Where the files are: on a site, or inside the page.
 * @property {Manifest} manifest
 * @property {string} licences Their address.
 * @property {(name: string) => Promise<ArrayBuffer>} read
 * @property {(source: Blob) => Promise<string>} workerAddress
 * @property {Keeper} [keeper] Only a site has one, or any extras.
 */

const GZIP = [0x1f, 0x8b];

export class Parts {
  /** With null for an extra that could not come. @type {Map<string, ArrayBuffer | null>} */
  arrived = new Map();
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #sentFor = new Map();
  #home;

  /** @param {Home} home */
  constructor(home) {
    this.#home = home;
    if (!home.keeper) for (const part of Object.keys(home.manifest.extras)) this.arrived.set(part, null);
  }

  /** @param {string} part */
  get(part) {
    const pack = this.#sentFor.get(part) ?? this.#fetch(part);
    this.#sentFor.set(part, pack);
    return pack;
  }

  /** Gives null for an extra that cannot come. One that comes is kept for use offline. @param {string} part */
  async getIfPossible(part) {
    const extra = this.#home.manifest.extras[part];
    if (!extra) return this.get(part);
    const pack = await this.get(part).catch(() => null);
    this.arrived.set(part, pack);
    if (pack) this.#home.keeper?.add(extra);
    return pack;
  }

  /** Asks again for the extras that could not come, and tells whether any has now. */
  async tryAgain() {
    const lacking = this.#home.keeper ? [...this.arrived.keys()].filter((part) => !this.arrived.get(part)) : [];
    for (const part of lacking) {
      if (!(await this.getIfPossible(part))) continue;
      // The rest may have been wanted only in its place, so they wait until they are needed again.
      for (const other of lacking) if (other !== part) this.arrived.delete(other);
      return true;
    }
    return false;
  }

  /** As many as will come, but no extras. */
  all() {
    return Promise.allSettled(Object.keys(this.#home.manifest.packs).map((part) => this.get(part)));
  }

  /** @param {string} part */
  async #fetch(part) {
    try {
      const { packs, extras } = this.#home.manifest;
      const pack = await this.#home.read(packs[part] ?? extras[part]);
      // A school's filter may answer with a page of its own.
      if (new Uint8Array(pack.slice(0, GZIP.length)).join() !== GZIP.join()) throw new TypeError("Not a pack");
      this.arrived.set(part, pack);
      return pack;
    } catch {
      this.#sentFor.delete(part); // The network may come back.
      throw new LineError("not-loaded");
    }
  }
}
