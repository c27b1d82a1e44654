// For the dice that a pupil rolled: a row of faces for each die.

import { fill, h, newId } from "../dom.js";
import { words } from "../words.js";

export class RealDice {
  element = h("div", { class: "real-dice", hidden: true });
  #dice = "";

  /** What is entered stays, until these dice are put away. @param {number[][]} dice */
  show(dice) {
    this.element.hidden = !dice.length;
    if (JSON.stringify(dice) === this.#dice) return;
    this.#dice = JSON.stringify(dice);
    fill(this.element, ...dice.map(row));
  }

  /** The first die that has no face yet. */
  get entry() {
    return [...this.element.children].find((die) => !die.querySelector(":checked"))?.querySelector("input");
  }

  get faces() {
    return [...this.element.querySelectorAll("input")].filter((face) => face.checked).map((face) => Number(face.value));
  }
}

/** @param {number[]} faces @param {number} place */
function row(faces, place) {
  const [name, label] = [newId(), words.play.die(place + 1)];
  const radios = [...new Set(faces)].map((value) =>
    h("label", {}, h("input", { type: "radio", name, value }), String(value)),
  );
  return h("div", { role: "radiogroup", "aria-label": label }, h("b", {}, label), h("div", {}, ...radios));
}
