// One option: its label, control, help and error.

/**
 * @import { Field } from "../catalogue.js"
 * @import { Choices } from "../choices.js"
 * @import { Timed } from "../timing.js"
 */
import { asText, isFile, isRule } from "../catalogue.js";
import { fill, h, markInvalid, newId } from "../dom.js";
import { aboutField, labelOf } from "../words.js";
import { controlFor } from "./controls.js";
import { fileControl } from "./file-control.js";

export class FieldView {
  #choices;
  #control;
  #error = h("p", { class: "error", id: newId() });

  /** @param {Field} field @param {Choices} choices @param {(isTyping?: boolean) => void} changed */
  constructor(field, choices, changed) {
    this.field = field;
    this.#choices = choices;
    this.#control = isFile(field)
      ? fileControl(field, choices, changed)
      : controlFor(field, (text, isTyping) => {
          choices.choose(field, text);
          changed(isTyping);
        });
    const { element, input } = this.#control;
    const help = h("p", { class: "help", id: newId() }, aboutField(field).help || null);
    if (input) input.id = newId();
    const label = input ? h("label", { for: input.id }, labelOf(field)) : h("legend", {}, labelOf(field));
    const attributes = { class: "field", "data-option": field.name };
    this.element = h(input ? "div" : "fieldset", attributes, label, element, this.#error, help);
    (input ?? this.element).setAttribute("aria-describedby", `${this.#error.id} ${help.id}`);
  }

  /** @param {Timed | undefined} timed @param {string | undefined} error */
  show(timed, error) {
    const { field } = this;
    const { material, declared } = this.#choices;
    const isTheDays = isRule(field) && material.by_day;
    const spansTheWeek = isTheDays && !declared.some((each) => each.name === "day");
    const given = this.#choices.given(field);
    // Once she has set a rule, the settled one is hers, and no longer tells what leaving it alone would give.
    const settled = isRule(field) && !spansTheWeek && !given ? timed?.rules[field.name] : undefined;
    const ofTheWeek = this.#choices.ofTheWeek(field);
    const usual = asText(ofTheWeek ?? settled ?? (isTheDays ? "" : this.#choices.usual(field)));
    const withheld = this.#choices.withheld(field);
    this.#control.show({ given, usual, isTheDays, isTheWeeks: ofTheWeek !== undefined, withheld });
    fill(this.#error, error);
    if (this.#control.input) markInvalid(this.#control.input, Boolean(error));
  }

  focus() {
    const checked = /** @type {HTMLElement | null} */ (this.element.querySelector("input:checked"));
    (this.#control.input ?? checked ?? this.element.querySelector("input"))?.focus();
  }
}
