// For the dice that a pupil rolled: a keypad for each die. Their faces can be typed too.

import { fill, h, newId } from "../dom.js";
import { words } from "../words.js";

const KEYS_IN_A_ROW = 6;

export class RealDice {
  #keypads = h("div", { class: "keypads" });
  element = h(
    "div",
    { class: "real-dice", hidden: true },
    this.#keypads,
    h("p", { class: "how" }, words.play.touchOrType),
  );
  #dice = "";
  /** The key that is down on each keypad that has one, with the newest last. @type {HTMLInputElement[]} */
  #entered = [];
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#keypads.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && this.#enter(target));
  }

  /** What is entered stays, until these dice are put away.
   * @param {number[][]} dice @param {number[]} faces To start with. */
  show(dice, faces = []) {
    this.element.hidden = !dice.length;
    if (JSON.stringify(dice) === this.#dice) return;
    this.#dice = JSON.stringify(dice);
    this.#entered = [];
    fill(this.#keypads, ...dice.map(keypad));
    this.#keypads.classList.toggle(
      "apart",
      dice.some((die) => die.length > KEYS_IN_A_ROW),
    );
    for (const face of faces) this.#enter(this.#nextKeys.find((key) => key.value === String(face)));
  }

  /** The first die that has no face yet. */
  get entry() {
    return this.#emptyKeypad?.querySelector("input");
  }

  get faces() {
    return [...this.element.querySelectorAll("input")].filter((face) => face.checked).map((face) => Number(face.value));
  }

  /** Gives a face to the next die. A tens die takes its first digit.
   * @param {string} digit @returns {boolean} Whether the die has such a face. */
  type(digit) {
    const key = this.#nextKeys.find((each) => each.value[0] === digit);
    this.#enter(key);
    return Boolean(key);
  }

  /** @returns {boolean} Whether there was a face to take back. */
  undo() {
    const key = this.#entered.pop();
    if (!key) return false;
    key.checked = false;
    this.#onChange();
    return true;
  }

  get #emptyKeypad() {
    return [...this.#keypads.children].find((die) => !die.querySelector(":checked"));
  }

  /** Once all have faces, the last die takes another: so 4, 0, 7 gives 40 and 7. */
  get #nextKeys() {
    return [...((this.#emptyKeypad ?? this.#keypads.lastElementChild)?.querySelectorAll("input") ?? [])];
  }

  /** @param {HTMLInputElement | undefined} key */
  #enter(key) {
    if (!key) return;
    key.checked = true;
    this.#entered = [...this.#entered.filter((each) => each.name !== key.name), key];
    this.#onChange();
  }
}

/** @param {number[]} faces @param {number} place */
function keypad(faces, place) {
  const [name, label] = [newId(), words.play.die(place + 1)];
  const digits = faces.every((face) => face % 10 === 0) ? 2 : 1; // A tens die shows 00.
  const radios = [...new Set(faces)].map((value) =>
    h("label", {}, h("input", { type: "radio", name, value }), String(value).padStart(digits, "0")),
  );
  return h("div", { role: "radiogroup", "aria-label": label }, h("b", {}, label), h("div", {}, ...radios));
}
