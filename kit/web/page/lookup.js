// What the core says of her choices, apart from their pages. Each answer is asked for only once.

/**
 * @import { Line } from "./line.js"
 * @typedef {{rules: Record<string, unknown>, minutes: number | null}} Timed The settled rules, and how long any game takes.
 * @typedef {object} Reading How her formula was read, in the signs of the page's language.
 * @property {string} formula
 * @property {string} make As a class's week spells it.
 * @property {string} faces
 * @property {number[]} dice One roll.
 * @property {string} sentence What that roll makes.
 * @property {number} count Of all the numbers that it makes.
 * @property {string} lowest
 * @property {string} highest
 */
import { ask, explained } from "./core.js";

/** @template Answer */
export class Lookup {
  /** @type {Map<string, Answer>} */
  #known = new Map();
  #line;
  #what;

  /** @param {Line} line @param {string} what The name of the request. */
  constructor(line, what) {
    this.#line = line;
    this.#what = what;
  }

  /** An answer is kept under its question, so a late one cannot be shown for other rules. @param {object | null} request */
  known(request) {
    return this.#known.get(JSON.stringify(request));
  }

  /** @param {object | null} request @returns {Promise<boolean>} Whether anything new is known. */
  async find(request) {
    if (!request || this.known(request)) return false;
    try {
      this.#known.set(JSON.stringify(request), await ask(this.#line, { ask: this.#what, ...request }));
      return true;
    } catch (error) {
      explained(error); // Making the pages meets the same trouble, and tells of it.
      return false;
    }
  }
}
