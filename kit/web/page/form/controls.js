// A control for each type of field. Each gives text, and is shown text.

/**
 * @import { Choice, Field } from "../catalogue.js"
 * @typedef {object} Shown
 * @property {string} given What she gave, or "".
 * @property {string} usual What counts if she gives nothing, or "" if that is not known.
 * @property {boolean} isTheDays It is a rule that each day sets for itself.
 * @property {boolean} [isTheWeeks] The usual value is the one that the class's week started with.
 * @property {boolean} [isTheSkills] It is a rule that her skill may set.
 * @property {string[]} [labels] Its choices' labels, where those follow her other choices.
 * @property {string[]} [withheld] Choices that are not offered just now.
 * @property {boolean} [isScaled] A formula has scaled its numbers, so its usual range and steps do not hold.
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {HTMLElement} [input] What the label is for. A group of inputs has a legend instead.
 * @property {(shown: Shown) => void} show
 * @typedef {(text: string, isTyping?: boolean) => void} Give
 */
import { asText, isOfFormula, isRule, YEAR } from "../catalogue.js";
import { button, fill, h, newId } from "../dom.js";
import { icon } from "../icons.js";
import { aboutGame, choiceLabel, labelOf, words } from "../words.js";

const MOST_IN_A_ROW = 4;
const LETTERS_IN_A_ROW = 32;
const FIRST_NUMBERS = new Map([["minutes", 10]]); // Where a step from nothing lands, if not on the lowest.

/** @param {Field} field @param {Give} give @returns {Control} */
export function controlFor(field, give) {
  const { type, choices, low = 0, high = Number.POSITIVE_INFINITY } = field;
  if (type === "switch") return isRule(field) ? menu(field, YES_OR_NO, give) : tick(give);
  if (field.name === YEAR && choices) return radios(field, choices, "chips", give);
  if (type === "grid") return rowsBox(give);
  if (type === "names" && choices) return chips(field, choices, give);
  const isCounted = (type === "whole" || type === "number") && high <= Number.MAX_SAFE_INTEGER;
  const namesEveryNumber = (choices?.length ?? 0) > high - low;
  if (isCounted && !namesEveryNumber) return stepper(field, give);
  if (!choices) return isOfFormula(field) ? formulaBox(give) : textBox(give);
  const letters = choices.map((each) => choiceLabel(field, each)).join("").length;
  const fitsInARow = choices.length <= MOST_IN_A_ROW && letters <= LETTERS_IN_A_ROW;
  if (isRule(field) || !(fitsInARow || isCounted)) return menu(field, choices, give);
  return radios(field, choices, fitsInARow ? "segments" : "numbered", give);
}

const YES_OR_NO = [{ value: "true" }, { value: "false" }];

/** @param {Field} field @param {Choice[] | undefined} choices @param {string} value */
function nameOf(field, choices, value) {
  const choice = choices?.find((each) => asText(each.value) === value);
  return choice ? choiceLabel(field, choice) : value;
}

/** An input that looks like a button. @param {"radio" | "checkbox"} type @param {string} name @param {string} value
 * @param {...(Node | string)} label */
export function option(type, name, value, ...label) {
  const input = h("input", { type, name, value });
  return { input, element: h("label", { class: "option" }, input, h("span", {}, ...label)) };
}

/** @param {Give} give @returns {Control} */
function tick(give) {
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => give(String(input.checked)));
  return {
    element: input,
    input,
    show({ given, usual }) {
      input.checked = (given || usual) === "true";
    },
  };
}

/** @param {Give} give @returns {Control & {input: HTMLInputElement}} */
function textBox(give) {
  const input = h("input", { type: "text", autocomplete: "off", spellcheck: "false", dir: "auto" });
  input.addEventListener("input", () => give(input.value, true));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") give(input.value);
  });
  return {
    element: input,
    input,
    show({ given, usual }) {
      if (input.value !== given) input.value = given;
      input.placeholder = usual;
    },
  };
}

/** A phone would turn its letters into words. @param {Give} give @returns {Control} */
function formulaBox(give) {
  const box = textBox(give);
  box.input.setAttribute("autocapitalize", "off");
  box.input.setAttribute("autocorrect", "off");
  return box;
}

/** A row on each line, typed or pasted from a spreadsheet. @param {Give} give @returns {Control} */
function rowsBox(give) {
  const input = h("textarea", { rows: 5, wrap: "off", autocapitalize: "off", spellcheck: "false" });
  input.addEventListener("input", () => give(input.value, true));
  return {
    element: input,
    input,
    show({ given }) {
      if (input.value !== given) input.value = given;
    },
  };
}

/** A number, and a chip for each word that may stand in its place. @param {Field} field @param {Give} give
 * @returns {Control} */
function stepper(field, give) {
  const { low = 0, high = 0, choices = [] } = field;
  const box = textBox(give);
  let standing = "";
  /** @param {number} by */
  const step = (by) => {
    const from = Number(standing || Number.NaN);
    const to = Number.isNaN(from) ? (FIRST_NUMBERS.get(field.name) ?? Math.ceil(low)) : Math.round(from) + by;
    give(String(Math.min(Math.max(to, Math.ceil(low)), high)));
  };
  const keyboard = field.type === "whole" ? "numeric" : "decimal";
  box.input.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || more.hidden) return;
    event.preventDefault();
    step(by);
  });
  const less = button({ tabindex: -1, "aria-label": words.form.less(labelOf(field)) }, () => step(-1), icon("minus"));
  const more = button({ tabindex: -1, "aria-label": words.form.more(labelOf(field)) }, () => step(1), icon("plus"));
  const named = choices.map((choice) => {
    const chip = option("checkbox", newId(), asText(choice.value), choiceLabel(field, choice));
    chip.input.addEventListener("change", () => give(chip.input.checked ? chip.input.value : ""));
    return chip;
  });
  const counter = h("div", { class: "stepper" }, less, box.input, more);
  return {
    element: h("div", { class: "chips" }, counter, ...named.map((chip) => chip.element)),
    input: box.input,
    show({ given, usual, isTheDays, isScaled = false }) {
      standing = given || usual;
      less.hidden = more.hidden = isScaled;
      box.input.inputMode = isScaled || field.or_a_list_of ? "text" : keyboard;
      const isWord = Number.isNaN(Number(standing)) && named.some((chip) => chip.input.value === standing);
      const isTypingIt = document.activeElement === box.input;
      const unknown = isTheDays ? words.form.byTheDay : words.form.automatic;
      box.show({ given: isWord && !isTypingIt ? "" : given, usual: isWord ? "" : usual || unknown, isTheDays });
      for (const chip of named) chip.input.checked = chip.input.value === standing;
    },
  };
}

/** A rule has one choice more: to leave it alone. @param {Field} field @param {Choice[]} choices @param {Give} give
 * @returns {Control} */
function menu(field, choices, give) {
  const alone = isRule(field) && h("option", { value: "" });
  const options = choices.map((each) => h("option", { value: each.value }, choiceLabel(field, each)));
  const input = h("select", {}, alone, ...options);
  input.addEventListener("change", () => give(input.value));
  return {
    element: input,
    input,
    show({ given, usual, isTheDays, isTheWeeks, isTheSkills }) {
      const value = alone ? given : given || usual;
      if (input.value !== value) input.value = value;
      const { asTheWeek, asTheDay, asTheSkill, asUsual } = words.form;
      const leftAlone = isTheWeeks ? asTheWeek : isTheDays ? asTheDay : isTheSkills ? asTheSkill : asUsual;
      const text = isOfFormula(field) ? words.formula.asItHasIt : leftAlone(nameOf(field, choices, usual));
      if (alone && alone.text !== text) alone.text = text;
    },
  };
}

/** @param {Field} field @param {Choice[]} choices @param {"segments" | "numbered" | "chips"} look @param {Give} give
 * @returns {Control} */
function radios(field, choices, look, give) {
  const name = newId();
  const options = choices.map((choice) => {
    const number = look === "numbered" ? [h("b", {}, asText(choice.value)), " "] : [];
    const label = new Text(choiceLabel(field, choice));
    return { label, ...option("radio", name, asText(choice.value), ...number, label) };
  });
  for (const { input } of options) input.addEventListener("change", () => give(input.value));
  return {
    element: h("div", { class: look }, ...options.map((each) => each.element)),
    show({ given, usual, withheld = [], labels }) {
      for (const [place, { input, element, label }] of options.entries()) {
        if (labels && label.data !== labels[place]) label.data = labels[place];
        input.checked = input.value === (given || usual);
        element.hidden = withheld.includes(input.value);
      }
    },
  };
}

/** Any number of names. @param {Field} field @param {Choice[]} choices @param {Give} give @returns {Control} */
function chips(field, choices, give) {
  const options = choices.map((each) => option("checkbox", newId(), asText(each.value), choiceLabel(field, each)));
  const picked = () => choices.filter((_, place) => options[place].input.checked);
  for (const { input } of options) input.addEventListener("change", () => give(asText(picked().map((c) => c.value))));
  const meaning = h("p", { class: "help" });
  return {
    element: h("div", {}, h("div", { class: "chips" }, ...options.map((each) => each.element)), meaning),
    show({ given, usual, withheld = [] }) {
      for (const { input, element } of options) {
        input.checked = (given || usual).split(",").includes(input.value);
        element.hidden = withheld.includes(input.value) && !input.checked; // She must be able to take it off.
      }
      const meanings =
        field.name === "variant" ? picked().map(({ value }) => aboutGame({ name: field.game }).variants[value]) : [];
      fill(meaning, meanings.join(" "));
    },
  };
}
