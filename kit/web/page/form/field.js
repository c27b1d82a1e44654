// One option: its label, control, help and error.

/**
 * @import { Field } from "../catalogue.js"
 * @import { Choices } from "../choices.js"
 * @import { Refusal } from "../core.js"
 * @import { Marked } from "../line.js"
 * @import { Timed } from "../lookup.js"
 */
import { asText, isFile, isOfFormula, isRule, SKILL } from "../catalogue.js";
import { fill, h, markInvalid, newId } from "../dom.js";
import { aboutField, labelOf } from "../words.js";
import { controlFor } from "./controls.js";
import { fileControl } from "./file-control.js";
import { skillPicker } from "./skills.js";

export class FieldView {
  #choices;
  #control;
  /** @type {Marked | undefined} */
  #marked;
  #error = h("p", { class: "error", id: newId() });

  /** @param {Field} field @param {Choices} choices @param {(isTyping?: boolean) => void} changed */
  constructor(field, choices, changed) {
    this.field = field;
    this.#choices = choices;
    const ownControl = isFile(field) ? fileControl : field.name === SKILL && skillPicker;
    this.#control = ownControl
      ? ownControl(field, choices, changed)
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

  /** @param {Timed | undefined} timed @param {Refusal | null} refusal
   * @param {string[]} unfit Those of its choices that the core would refuse. */
  show(timed, refusal, unfit) {
    const { field } = this;
    const { material, declared, hasFormula, skill } = this.#choices;
    const isTheDays = isRule(field) && !isOfFormula(field) && material.by_day;
    const spansTheWeek = isTheDays && !declared.some((each) => each.name === "day");
    const given = this.#choices.given(field);
    // Once she has set a rule, the settled one is hers, and no longer tells what leaving it alone would give.
    const settled = isRule(field) && !spansTheWeek && !given ? timed?.rules[field.name] : undefined;
    const ofTheWeek = this.#choices.ofTheWeek(field);
    const isTheSkills = isRule(field) && Boolean(skill);
    const isUnsettled = isTheDays || isTheSkills || (hasFormula && field.follows_formula);
    const usual = asText(ofTheWeek ?? settled ?? (isUnsettled ? "" : this.#choices.usual(field)));
    const [withheld, isScaled] = [[...this.#choices.withheld(field), ...unfit], hasFormula && field.scales];
    const [isTheWeeks, labels] = [ofTheWeek !== undefined, field.name === "day" ? this.#choices.dayTitles : undefined];
    this.#control.show({ given, usual, isTheDays, isTheWeeks, isTheSkills, withheld, isScaled, labels });
    this.#marked = refusal?.marked;
    fill(this.#error, this.#marked && withItsFault(this.#marked), refusal?.message);
    if (this.#control.input) markInvalid(this.#control.input, Boolean(refusal));
  }

  get input() {
    return this.#control.input;
  }

  focus() {
    const checked = /** @type {HTMLElement | null} */ (this.element.querySelector("input:checked"));
    (this.#control.input ?? checked ?? this.element.querySelector("input"))?.focus();
    this.#selectFault();
  }

  #selectFault() {
    const { input } = this;
    if (!this.#marked || !(input instanceof HTMLInputElement)) return;
    const [before, fault] = this.#marked;
    const start = input.value.search(/\S/) + before.length; // The core was given it without its outer spaces.
    input.setSelectionRange(start, start + fault.length);
  }
}

/** For the eye alone: the message says the place in words. @param {Marked} marked */
function withItsFault([before, fault, after]) {
  return h("span", { class: "marked", "aria-hidden": "true" }, before, h("mark", {}, fault), after);
}
