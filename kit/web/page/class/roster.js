// Her class. It is kept on this device only if she asks.

/**
 * @typedef {object} Pupil
 * @property {string} name
 * @property {number | null} level
 * @property {boolean} large_print
 * @property {string | null} language
 * @property {(number | null)[]} scores
 */

const KEY = "kitgen.class";

/** @param {string} name @returns {Pupil} */
export const newPupil = (name = "") => ({ name, level: null, large_print: false, language: null, scores: [] });

/** The last day that has a score, or 0. @param {Pupil[]} pupils */
export const daysScored = (pupils) =>
  Math.max(0, ...pupils.map(({ scores }) => scores.findLastIndex((score) => score !== null) + 1));

export class Roster {
  /** @type {Pupil[]} */
  pupils = [];
  isRemembered = false;
  /** She has typed in the table since the class record was last downloaded. */
  isEdited = false;

  constructor() {
    addEventListener("storage", (event) => {
      const isForgottenElsewhere = (event.key ?? KEY) === KEY && event.newValue === null;
      if (isForgottenElsewhere) this.isRemembered = false;
    });
    addEventListener("beforeunload", (event) => {
      if (this.isEdited && !this.isRemembered && this.named.length) event.preventDefault();
    });
  }

  get named() {
    return this.pupils.filter((pupil) => pupil.name.trim());
  }

  /** Takes up a remembered class. @returns {string | undefined} The seed of its week. */
  recall() {
    try {
      const { pupils, seed } = JSON.parse(localStorage.getItem(KEY) ?? "");
      if (!pupils.every(isPupil) || typeof seed !== "string") return;
      this.pupils = pupils;
      this.isRemembered = true;
      return seed;
    } catch {
      return; // There is none, or the browser keeps nothing.
    }
  }

  /** @param {string} seed @returns {boolean} Whether the browser allowed it. */
  store(seed) {
    if (!this.isRemembered) return true;
    try {
      localStorage.setItem(KEY, JSON.stringify({ pupils: this.pupils, seed }));
    } catch {
      this.stopRemembering();
    }
    return this.isRemembered;
  }

  stopRemembering() {
    this.isRemembered = false;
    try {
      localStorage.removeItem(KEY);
    } catch {
      // Then nothing was ever kept.
    }
  }
}

/** @param {Pupil} pupil */
const isPupil = (pupil) => typeof pupil.name === "string" && Array.isArray(pupil.scores);
