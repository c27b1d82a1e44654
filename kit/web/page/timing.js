// The rules as the core settles them, and how long a game of them takes.

/**
 * @import { Line } from "./line.js"
 * @typedef {{rules: Record<string, unknown>, minutes: number}} Timed
 */
import { ask, explained } from "./core.js";

export class Timing {
  /** @type {Map<string, Timed>} */
  #known = new Map();
  #line;

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
  }

  /** An answer is kept under its question, so a late one cannot be shown for other rules. @param {object | null} request */
  known(request) {
    return this.#known.get(JSON.stringify(request));
  }

  /** @param {object | null} request */
  async find(request) {
    if (!request || this.known(request)) return;
    try {
      this.#known.set(JSON.stringify(request), await ask(this.#line, { ask: "timing", ...request }));
    } catch (error) {
      explained(error); // Making the pages meets the same trouble, and tells of it.
    }
  }
}
