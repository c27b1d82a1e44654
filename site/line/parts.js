// The parts of the core, each fetched once and kept for any later worker.

import { LineError } from "../../kit/web/page/line-error.js";

/**
 * @typedef {object} Manifest What parts.py says of the parts.
 * @property {Record<string, string>} packs Each part's file.
 * @property {string[]} first The parts that the first pages need.
 * @property {Record<string, string>} shared The page's files that are also parts: its fonts.
 *
 * @typedef {object} Home Where the files are: on a site, or inside the page.
 * @property {Manifest} manifest
 * @property {string} licences Their address.
 * @property {(name: string) => Promise<ArrayBuffer>} read
 * @property {(source: Blob) => Promise<string>} workerAddress
 * @property {() => void} keepOffline
 */

const GZIP = [0x1f, 0x8b];

export class Parts {
  /** @type {Map<string, ArrayBuffer>} */
  arrived = new Map();
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #sentFor = new Map();
  #home;

  /** @param {Home} home */
  constructor(home) {
    this.#home = home;
  }

  /** @param {string} part */
  get(part) {
    const pack = this.#sentFor.get(part) ?? this.#fetch(part);
    this.#sentFor.set(part, pack);
    return pack;
  }

  /** As many as will come. */
  all() {
    return Promise.allSettled(Object.keys(this.#home.manifest.packs).map((part) => this.get(part)));
  }

  /** @param {string} part */
  async #fetch(part) {
    try {
      const pack = await this.#home.read(this.#home.manifest.packs[part]);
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
