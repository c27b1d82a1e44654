// Each pupil's present level, as the core works it out from her scores.

/**
 * @import { Line } from "../line.js"
 * @import { Pupil, SchoolClass } from "./record.js"
 */
import { ask, explained } from "../core.js";
import { forCore, USUAL_LEVEL } from "./record.js";

export class PresentLevels {
  /** By the pupil's key. @type {Map<string, number>} */
  #known = new Map();
  /** @type {ReturnType<typeof forCore> | undefined} */
  #wanted;
  #isAsking = false;
  #line;
  #onFound;

  /** @param {Line} line @param {() => void} onFound */
  constructor(line, onFound) {
    this.#line = line;
    this.#onFound = onFound;
  }

  /** @param {SchoolClass} schoolClass @param {Pupil} pupil @returns {number | undefined} Nothing until it is known. */
  of(schoolClass, pupil) {
    if (pupil.fixed_level) return pupil.fixed_level;
    return schoolClass.weeks.length ? this.#known.get(pupil.key) : (pupil.level ?? schoolClass.level ?? USUAL_LEVEL);
  }

  /** Shows a level that she has just set, before the core confirms it. @param {string} key @param {number} level */
  expect(key, level) {
    this.#known.set(key, level);
  }

  /** One question is out at a time, and an answer counts only if the class has not changed since.
   * @param {SchoolClass} schoolClass */
  async find(schoolClass) {
    this.#wanted = schoolClass.weeks.length ? forCore(schoolClass) : undefined;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#wanted) {
      const asked = this.#wanted;
      this.#wanted = undefined;
      // Making the pages meets the same trouble, and tells of it.
      const { levels } = await ask(this.#line, { ask: "levels", class: asked }).catch((error) => explained(error));
      if (!levels || this.#wanted) continue;
      this.#known = new Map(asked.pupils.map(({ key }, place) => [key, levels[place]]));
      this.#onFound();
    }
    this.#isAsking = false;
  }
}
