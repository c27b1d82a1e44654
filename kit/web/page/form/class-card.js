// Her class, as the form shows it: a way in to its dialog, and who is in it.

/** @import { Roster } from "../class/roster.js" */
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

const NAMES_SHOWN = 6;

export class ClassCard {
  #action = h("span");
  #who = h("p", { class: "who" });
  #error = h("p", { class: "error" });
  #open;

  /** @param {() => void} onOpen */
  constructor(onOpen) {
    this.#open = button({ class: "button" }, onOpen, icon("pupils"), this.#action);
    this.element = h("div", { class: "field class-card", "data-option": "class" }, this.#who, this.#open, this.#error);
  }

  /** @param {Roster} roster @param {string | undefined} error */
  show({ named }, error) {
    const names = named.slice(0, NAMES_SHOWN).flatMap((each, place) => [place ? ", " : " ", h("bdi", {}, each.name)]);
    fill(this.#who, named.length > 0 && h("b", {}, words.class.pupils(named.length)), ...names);
    this.#action.textContent = named.length ? words.class.edit : words.class.add;
    fill(this.#error, error);
  }

  focus() {
    this.#open.focus();
  }
}
