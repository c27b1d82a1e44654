// What the dice make: formulas to start from, her own, and how the core read it.

/**
 * @import { Choices } from "../choices.js"
 * @import { Reading } from "../lookup.js"
 * @import { FieldView } from "./field.js"
 */
import { fill, h, newId } from "../dom.js";
import { stacked } from "../fractions.js";
import { aboutGame, words } from "../words.js";

const PUBLISHED = "published";
const HER_OWN = "own";

export class FormulaCard {
  #starters = h("select", { id: newId() });
  #reading = h("div", { class: "read-as", role: "status" });
  /** The one in view. @type {Reading | undefined} */
  #read;
  #choices;
  #field;
  #moved;

  /** @param {Choices} choices @param {FieldView} field The formula's. @param {HTMLElement} fold Its other fields.
   * @param {() => void} moved Back then returns to what she had. */
  constructor(choices, field, fold, moved) {
    this.#choices = choices;
    this.#field = field;
    this.#moved = moved;
    const [say, { game }] = [words.formula, choices];
    const starters = game.formulas.map(({ name, ages }) =>
      h("option", { value: name }, say.starter(aboutGame(game).formulas[name], ...ages)),
    );
    const [published, own] = [
      h("option", { value: PUBLISHED }, say.published),
      h("option", { value: HER_OWN }, say.own),
    ];
    fill(this.#starters, published, ...starters, own);
    this.#starters.addEventListener("change", () => this.#startFrom(this.#starters.value));
    const menu = h(
      "div",
      { class: "field starters" },
      h("label", { for: this.#starters.id }, say.starters),
      this.#starters,
    );
    this.element = h("div", { class: "formula" }, menu, field.element, this.#reading, fold);
  }

  /** @param {Reading | undefined} reading
   * @param {boolean} isWorking The last reading then stays, so that the form does not jump as she types. */
  show(reading, isWorking) {
    const { hasFormula, starter } = this.#choices;
    const { element, input } = this.#field;
    const isHerOwn = hasFormula ? !starter : document.activeElement === input;
    this.element.hidden = element.hidden;
    element.hidden = !(this.#field.field.in_view || hasFormula || isHerOwn);
    this.#starters.value = isHerOwn ? HER_OWN : (starter?.name ?? PUBLISHED);
    if (reading === this.#read || (!reading && isWorking && hasFormula)) return;
    this.#read = reading;
    fill(this.#reading, ...(reading ? linesOf(reading) : []).map((line) => h("p", {}, ...stacked(line))));
  }

  /** @param {string} name */
  #startFrom(name) {
    if (name === HER_OWN) {
      this.#field.element.hidden = false;
      return this.#field.focus();
    }
    this.#choices.startFrom(this.#choices.game.formulas.find((each) => each.name === name));
    this.#moved();
  }
}

/** @param {Reading} reading */
function linesOf({ formula, faces, dice, sentence, count, lowest, highest }) {
  const say = words.formula;
  const roll = new Intl.ListFormat(words.code).format(dice.map(String));
  return [say.readAs(formula), say.example(roll, sentence), say.makes(faces, count, lowest, highest)];
}
