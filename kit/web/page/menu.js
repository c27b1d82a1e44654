// A labelled menu whose choices change.

import { fill, h, newId } from "./dom.js";

export class Menu {
  input = h("select", { id: newId() });
  #offered = "";

  /** @param {string} label @param {(value: string) => void} onChosen */
  constructor(label, onChosen) {
    this.element = h("div", { class: "field" }, h("label", { for: this.input.id }, label), this.input);
    this.input.addEventListener("change", () => onChosen(this.input.value));
  }

  /** The options are built again only if they differ, so that an open menu stays open.
   * @param {string[][]} choices Each a value and its label. @param {string} chosen */
  show(choices, chosen) {
    const offered = JSON.stringify(choices);
    if (offered !== this.#offered) fill(this.input, ...choices.map(([value, label]) => h("option", { value }, label)));
    this.#offered = offered;
    if (this.input.value !== chosen) this.input.value = chosen;
  }
}
