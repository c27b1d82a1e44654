// For the dice that a pupil rolled: a keypad for each die. Their faces can be typed too.

import { button, fill, h, newId } from "../dom.js";
import { words } from "../words.js";

const KEYS_IN_A_ROW = 6;
const TEN_SIDED = 10;

export class RealDice {
  #keypads = h("div", { class: "keypads" });
  /** Where the keypads take turns, these show each die's face, and bring back its keypad. */
  #slots = h("div", { class: "slots" });
  #how = h("p", { class: "how" });
  element = h("div", { class: "real-dice", hidden: true }, this.#slots, this.#keypads, this.#how);
  /** @type {number[][]} */
  #dice = [];
  /** The key that is down on each keypad that has one, with the newest last. @type {HTMLInputElement[]} */
  #entered = [];
  /** The digits of the newest face, while another might be added to them. */
  #typed = "";
  /** A keypad that is wanted out of its turn. @type {Element | null} */
  #wanted = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#keypads.addEventListener("click", (event) => this.#touched(event));
  }

  /** What is entered stays, until these dice are put away.
   * @param {number[][]} dice @param {number[]} faces To start with. */
  show(dice, faces = []) {
    this.element.hidden = !dice.length;
    if (JSON.stringify(dice) === JSON.stringify(this.#dice)) return;
    this.#dice = dice;
    this.#entered = [];
    this.#keypads.className = `keypads ${layoutOf(dice)}`;
    fill(this.#keypads, ...dice.map(keypad));
    fill(this.#slots, ...(layoutOf(dice) === "in-turn" ? this.#pads.map((pad) => this.#slot(pad)) : []));
    fill(this.#how, words.play.touchOrType, dice.length > 1 && runTogether(dice[0]) && ` ${words.play.spaceBetween}`);
    this.#moveOn();
    for (const face of faces) this.#enter(keysOf(this.#nextPad).find((key) => key.value === String(face)));
  }

  /** Where the keys start, while some die has no face. */
  get entry() {
    return this.#emptyPad && keysOf(this.#nextPad)[0];
  }

  get faces() {
    return [...this.element.querySelectorAll("input")].filter((face) => face.checked).map((face) => Number(face.value));
  }

  /** Adds a digit to the last face, if a face starts so, or else gives it to the next die.
   * @param {string} digit @returns {boolean} Whether the die has such a face. */
  type(digit) {
    const longer = this.#typed && keyFor(this.#typed + digit, padOf(this.#entered.at(-1)));
    const [key, typed] = longer ? [longer, this.#typed + digit] : [keyFor(digit, this.#nextPad), digit];
    if (!key) return false;
    this.#enter(key);
    // A tens die beside a ones die takes only its first digit: 4, 0 gives 40 and 0.
    if (new Set(this.#dice.map(String)).size === 1) this.#typed = typed;
    return true;
  }

  /** So that 1 and 2 are two dice, and not 12. @returns {boolean} Whether a face was being typed. */
  endFace() {
    const wasTyping = Boolean(this.#typed && this.#emptyPad);
    this.#typed = "";
    return wasTyping;
  }

  /** @returns {boolean} Whether there was a face to take back. */
  undo() {
    const key = this.#entered.pop();
    if (!key) return false;
    key.checked = false;
    this.#moveOn();
    this.#onChange();
    return true;
  }

  get #pads() {
    return /** @type {HTMLElement[]} */ ([...this.#keypads.children]);
  }

  get #emptyPad() {
    return this.#pads.find((pad) => !pad.querySelector(":checked"));
  }

  /** Once all have faces, the last die takes another: so 4, 0, 7 gives 40 and 7. */
  get #nextPad() {
    return this.#wanted ?? this.#emptyPad ?? this.#pads.at(-1);
  }

  /** Arrows go from key to key by clicking each, so their keypad must not give way. @param {MouseEvent} event */
  #touched({ target, detail: isByPointer }) {
    if (!(target instanceof HTMLInputElement)) return;
    const takesTurns = this.#slots.hasChildNodes();
    this.#enter(target, takesTurns && !isByPointer ? padOf(target) : null);
    if (padOf(target) !== this.#nextPad && takesTurns) keysOf(this.#nextPad)[0].focus();
  }

  /** @param {HTMLInputElement | undefined} key @param {Element | null} [wanted] */
  #enter(key, wanted) {
    if (!key) return;
    key.checked = true;
    this.#entered = [...this.#entered.filter((each) => each.name !== key.name), key];
    this.#moveOn(wanted);
    this.#onChange();
  }

  /** To that keypad, or else to the next. @param {Element | null} wanted */
  #moveOn(wanted = null) {
    this.#wanted = wanted;
    this.#typed = "";
    for (const [place, slot] of [...this.#slots.children].entries()) {
      const pad = this.#pads[place];
      const face = keysOf(pad).find((key) => key.checked)?.value;
      pad.hidden = pad !== this.#nextPad;
      slot.ariaCurrent = pad.hidden ? null : "true";
      fill(slot, h("span", {}, pad.ariaLabel), " ", h("b", { class: "face" }, face ?? "?"));
    }
  }

  /** @param {Element} pad */
  #slot(pad) {
    return button({}, () => this.#moveOn(pad));
  }
}

/** Small dice have a row each, and a pair of 0-9 dice stand side by side. There is room for one other at a time.
 * @param {number[][]} dice */
function layoutOf(dice) {
  if (dice.every((die) => die.length <= KEYS_IN_A_ROW)) return "rows";
  return dice.length === 2 && dice.every((die) => die.length === TEN_SIDED && die[0] === 0) ? "apart" : "in-turn";
}

/** Whether one face is the start of another, as 1 is of 12. @param {number[]} faces */
const runTogether = (faces) => faces.some((face) => face >= 10 && faces.includes(Math.floor(face / 10)));

/** @param {Element | null | undefined} pad */
const keysOf = (pad) => [...(pad?.querySelectorAll("input") ?? [])];

/** @param {Element | undefined} key */
const padOf = (key) => key?.closest("[role=radiogroup]");

/** The lowest face that starts with these digits. On a die from 1 to 10, the face that shows 0 is ten.
 * @param {string} digits @param {Element | null | undefined} pad */
function keyFor(digits, pad) {
  const keys = keysOf(pad);
  const isTen = digits === "0" && keys.length === TEN_SIDED && keys[0].value === "1";
  return keys.find((key) => key.value.startsWith(isTen ? "10" : digits));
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
