// A small form in a dialog. What it asks of the core is dropped when it closes.

import { explained, Newest } from "../core.js";
import { button, fill, h, newId } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

export class Dialog {
  #title = h("h2", { id: newId() });
  #body = h("div", { class: "asks" });
  #notes = h("ul", { class: "notes" });
  #working = h("p", { class: "help", role: "status" });
  #error = h("p", { class: "error", role: "alert" });
  #actions = h("div", { class: "actions" });
  #newest = new Newest();

  constructor() {
    const close = button({ class: "plain", "aria-label": words.close }, () => this.element.close(), icon("close"));
    this.element = h(
      "dialog",
      { class: "play-dialog", "aria-labelledby": this.#title.id },
      h("div", { class: "heading" }, this.#title, close),
      h(
        "div",
        { class: "inside" },
        this.#body,
        h("div", { role: "status" }, this.#notes),
        this.#working,
        this.#error,
        this.#actions,
      ),
    );
    this.element.addEventListener("close", () => this.element.open || this.#newest.next());
  }

  /** @param {string} title @param {import("../dom.js").Child[]} body @param {(HTMLElement | false)[]} actions */
  open(title, body, actions) {
    this.#newest.next();
    fill(this.#title, title);
    fill(this.#body, ...body);
    fill(this.#actions, ...actions);
    for (const each of [this.#notes, this.#working, this.#error]) fill(each);
    if (!this.element.open) this.element.showModal();
    this.#actions.querySelector("button")?.focus();
  }

  /** @param {string[]} notes */
  note(notes) {
    fill(this.#notes, ...notes.map((note) => h("li", {}, note)));
  }

  /** @param {string} doing @param {(signal: AbortSignal) => Promise<void>} work */
  async run(doing, work) {
    const signal = this.#newest.next();
    fill(this.#error);
    fill(this.#working, doing);
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) fill(this.#error, explained(error));
    }
    if (!signal.aborted) fill(this.#working);
  }
}

/** @param {string} legend @param {[value: string, label: string][]} choices @param {string} chosen
 * @param {(value: string) => void} onChange */
export function oneOf(legend, choices, chosen, onChange) {
  const name = newId();
  const radios = choices.map(([value, label]) => {
    const input = h("input", { type: "radio", name, checked: value === chosen });
    input.addEventListener("change", () => onChange(value));
    return h("label", {}, input, label);
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "one-of" }, ...radios));
}
