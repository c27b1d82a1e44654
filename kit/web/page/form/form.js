// The form, built from the catalogue alone: what matters most is in view, and the rest is folded away by family.

/**
 * @import { Field } from "../catalogue.js"
 * @import { Choices } from "../choices.js"
 * @import { Refusal } from "../core.js"
 * @import { State } from "../maker.js"
 * @import { Reading, Timed } from "../lookup.js"
 * @typedef {keyof typeof words.form.folds} Fold
 * @typedef {{timed?: Timed, reading?: Reading, unfitKinds?: string[]}} Known What the core has said of her choices.
 * @typedef {object} Actions
 * @property {(isTyping?: boolean) => void} changed
 * @property {() => void} moved She has gone to another game, skill or material.
 * @property {() => void} openClass
 * @property {() => void} showPages
 */
import { FORMULA, isAudience, isOfClassList, isOfFormula, isRule, SHORT, SKILL } from "../catalogue.js";
import { button, fill, h, refill } from "../dom.js";
import { icon } from "../icons.js";
import { labelOf, words } from "../words.js";
import { ClassCard } from "./class-card.js";
import { OwnExample } from "./example.js";
import { FieldView } from "./field.js";
import { FormulaCard } from "./formula.js";
import { groupPicker } from "./group.js";
import { materialPicker } from "./materials.js";

/** @type {Fold[]} */
const LAST_FOLDS = ["rules", "pages", "print"];

/** @param {Field} field @returns {Fold} */
function foldOf(field) {
  if (isOfFormula(field)) return "formula";
  if (isRule(field) || field.family === "timing") return "rules";
  return field.family === "print" ? "print" : "pages";
}

/** In view, the order is: which day or skill, for whom, what, how it is played, and on what paper. @param {Field} field */
function placeOf(field) {
  if (field.name === "day" || field.family === "skill") return 0;
  return isAudience(field) ? 1 : { pages: 2, formula: 3, rules: 3, print: 4 }[foldOf(field)];
}

/** @param {Field} field */
const offersAChoice = (field) => field.choices?.length !== 0 && (field.low === undefined || field.low !== field.high);

export class Form {
  #top = h("div");
  #body = h("div");
  /** @type {ReturnType<typeof materialPicker> | undefined} */
  #picker;
  /** @type {FieldView[]} */
  #views = [];
  /** @type {Map<Fold, {element: HTMLDetailsElement, count: HTMLElement, which: HTMLElement, views: FieldView[]}>} */
  #folds = new Map();
  #built = { game: "", material: "" };
  /** It stays while she types its remedy, so that the form does not jump. @type {Refusal | null} */
  #refusal = null;
  /** They stay until the core has judged her new rules, so that no chip comes and goes. @type {string[]} */
  #unfitKinds = [];
  /** @type {FormulaCard | undefined} */
  #formula;
  #choices;
  #changed;
  #moved;
  #class;
  #group;

  /** @param {Choices} choices @param {Actions} actions */
  constructor(choices, { changed, moved, openClass, showPages }) {
    this.#choices = choices;
    this.#changed = changed;
    this.#moved = moved;
    this.#class = new ClassCard(choices, changed, openClass);
    this.#group = groupPicker(choices, changed);
    this.example = new OwnExample(choices, changed, moved);
    const toPages = button({ class: "button strong to-pages" }, showPages, words.form.toPages, icon("down"));
    this.element = h("section", { class: "form", "aria-label": words.form.title }, this.#top, this.#body, toPages);
  }

  get hasError() {
    return Boolean(this.#atFault());
  }

  /** @param {State} state @param {Known} known */
  show(state, { timed, reading, unfitKinds }) {
    this.#build();
    const earlier = this.#refusal;
    if (state.is !== "working") this.#refusal = state.is === "refused" ? state.refusal : null;
    this.#unfitKinds = unfitKinds ?? (this.#choices.kindsRequest ? this.#unfitKinds : []);
    const [atFault, counting] = [this.#atFault(), this.#choices.fields];
    for (const view of this.#views) {
      view.element.hidden = !counting.includes(view.field);
      view.show(timed, view === atFault ? this.#refusal : null, view.field.name === "kind" ? this.#unfitKinds : []);
    }
    for (const { element, count, which, views } of this.#folds.values()) {
      const shown = views.filter((view) => !view.element.hidden);
      const changed = shown.filter((view) => this.#choices.isChanged(view.field));
      element.hidden = !shown.length;
      refill(count, changed.length > 0 && words.form.changed(changed.length));
      refill(which, ...changed.flatMap((view, place) => [place > 0 && ", ", labelOf(view.field)]));
    }
    this.#picker?.show();
    this.#formula?.show(reading, state.is === "working");
    this.#class.show(this.#class === atFault ? this.#refusal?.message : undefined);
    this.#group.show();
    this.example.show(state);
    if (this.#refusal !== earlier) this.#unfoldError();
  }

  focusError() {
    this.#unfoldError();
    this.#atFault()?.focus();
  }

  #unfoldError() {
    // A formula that can be read, but does not suit the game, is mended by its other fields.
    const isUnsuited = this.#refusal?.option === FORMULA && !this.#refusal.marked;
    const fold = isUnsuited ? this.#folds.get("formula")?.element : this.#atFault()?.element.closest("details");
    fold?.setAttribute("open", "");
  }

  #atFault() {
    const option = this.#refusal?.option;
    if (option === "example") return this.#choices.ownExample ? this.example : undefined;
    if (option === "class") return this.#choices.takesClass ? this.#class : undefined;
    return this.#views.find((view) => view.field.name === option);
  }

  /** Only what has changed is built again, so that the focus stays where it is. */
  #build() {
    const { game, material } = this.#choices;
    if (game.name !== this.#built.game) {
      this.#picker = materialPicker(this.#choices, this.#moved);
      fill(this.#top, this.#picker.element);
    }
    if (game.name !== this.#built.game || material.name !== this.#built.material) this.#buildFields();
    this.#built = { game: game.name, material: material.name };
  }

  #buildFields() {
    this.#unfitKinds = [];
    const { declared, material, takesClass } = this.#choices;
    const fields = declared.filter((field) => !isOfClassList(field) && offersAChoice(field));
    /** @param {Field} field */
    const onChange = (field) => (field.name === SKILL && material.is_set ? this.#moved : this.#changed);
    const focused = this.#views.find((view) => view.element.contains(document.activeElement))?.field.name;
    this.#views = fields.map((field) => new FieldView(field, this.#choices, onChange(field)));
    const formula = this.#views.find((view) => view.field.name === FORMULA);
    this.#formula = formula && new FormulaCard(this.#choices, formula, this.#fold("formula"), this.#moved);
    // A skill takes the formula's place, so it stands above it, where it does not move.
    const above = this.#views.filter((view) => formula && view.field.family === "skill");
    const inView = this.#views.filter((view) => view.field.in_view && view !== formula && !above.includes(view));
    inView.sort((one, other) => placeOf(one.field) - placeOf(other.field));
    const elements = inView.flatMap(({ field, element }) =>
      field.name === SHORT ? [element, this.#group.element] : [element],
    );
    const afterAudience = inView.filter((view) => placeOf(view.field) <= 1).length;
    if (takesClass) elements.splice(afterAudience, 0, this.#class.element);
    fill(
      this.#body,
      above.length > 0 && h("div", { class: "fields above" }, ...above.map((view) => view.element)),
      this.#formula?.element,
      h("div", { class: "fields" }, ...elements),
      material.reads_examples && this.example.element,
      ...LAST_FOLDS.map((name) => this.#fold(name)),
    );
    if (focused === SKILL) this.#views.find((view) => view.field.name === SKILL)?.focus(); // It brought another game.
  }

  /** @param {Fold} name */
  #fold(name) {
    const views = this.#views.filter(({ field }) => !field.in_view && field.name !== FORMULA && foldOf(field) === name);
    const count = h("span", { class: "count" });
    const which = h("span", { class: "which help" });
    const element = h(
      "details",
      { class: "fold", open: this.#folds.get(name)?.element.open },
      h("summary", {}, words.form.folds[name], " ", count, " ", which),
      name === "rules" && this.#choices.material.by_day && h("p", { class: "help" }, words.form.byDay),
      h("div", { class: "fields" }, ...views.map((view) => view.element)),
    );
    this.#folds.set(name, { element, count, which, views });
    return element;
  }
}
