// A cell for a ticket's score. It never moves on by itself, so a stray key cannot reach the next pupil.

import { h, markInvalid } from "../dom.js";

const SCORE = /^ *([0-3]) *(\/ *3 *)?$/;
const AWAY = /^ *(abs|a|x|-|) *$/i;
const HALF_TYPED = /^ *([0-3] *\/|ab) *$/i;

/** @param {string} text @returns {number | null | undefined} Null for a pupil who was away; nothing if it is no score. */
export function scoreIn(text) {
  if (AWAY.test(text)) return null;
  return SCORE.test(text) ? Number.parseInt(text, 10) : undefined;
}

export class ScoreCell {
  element = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", class: "score" });
  /** What the class holds. @type {number | null} */
  #score = null;
  /** What it held before she began to type here, and holds again if she types something else. @type {number | null} */
  #standing = null;
  #isTyping = false;
  #actions;

  /** @param {{enter: (score: number | null) => void, paste: (lines: string[]) => void, refuse: () => void}} actions */
  constructor(actions) {
    this.#actions = actions;
    const input = this.element;
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => this.#take());
    input.addEventListener("blur", () => {
      this.settle();
      this.#stopTyping();
    });
    input.addEventListener("paste", (event) => {
      event.preventDefault();
      const lines = (event.clipboardData?.getData("text") ?? "").replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
      this.#stopTyping();
      actions.paste(lines);
    });
  }

  /** What she is typing is left alone. @param {number | null} score */
  show(score) {
    this.#score = score;
    if (!this.#isTyping && this.element.value !== String(score ?? "")) this.element.value = String(score ?? "");
  }

  /** Ends her typing, if it is a score. @returns {boolean} Whether it is, so that she may move on. */
  settle() {
    const isScore = scoreIn(this.element.value) !== undefined;
    if (isScore) this.#stopTyping();
    else this.#refuse();
    return isScore;
  }

  #take() {
    if (!this.#isTyping) this.#standing = this.#score;
    this.#isTyping = true;
    const score = scoreIn(this.element.value);
    markInvalid(this.element, false);
    if (score !== undefined) this.#actions.enter(score);
    else if (!HALF_TYPED.test(this.element.value)) this.#refuse();
  }

  /** The text stays unselected, so that the next pupil's score cannot take its place. */
  #refuse() {
    if (this.#score !== this.#standing) this.#actions.enter(this.#standing);
    markInvalid(this.element, true);
    this.#actions.refuse();
  }

  #stopTyping() {
    this.#isTyping = false;
    markInvalid(this.element, false);
    this.show(this.#score);
  }
}
