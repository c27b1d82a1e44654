// The class as a table, in which Enter and the arrows move up and down a column.

/**
 * @import { Choice } from "../catalogue.js"
 * @import { Pupil, Roster } from "./roster.js"
 * @typedef {{edited: () => void, remove: (pupil: Pupil) => void, refuse: (text: string) => void}} Actions
 */
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { newPupil } from "./roster.js";
import { scoreCell } from "./scores.js";

const AT_A_TIME = 100; // Rows. A whole school's at once would freeze the page.

export class ClassTable {
  #body = h("tbody");
  #more = button({ class: "link" }, () => this.#showUpTo(this.#body.rows.length + AT_A_TIME));
  #roster;
  #days;
  #languages;
  #actions;

  /** @param {Roster} roster @param {number} days @param {Choice[]} languages @param {Actions} actions */
  constructor(roster, days, languages, actions) {
    this.#roster = roster;
    this.#days = Array.from({ length: days }, (_, day) => words.class.day(day + 1));
    this.#languages = languages;
    this.#actions = actions;
    const { number, name, level, largePrint, language, remove } = words.class;
    const headings = [number, name, level, largePrint, language, ...this.#days, h("span", { class: "unseen" }, remove)];
    const head = h("thead", {}, h("tr", {}, ...headings.map((each) => h("th", { scope: "col" }, each))));
    const add = button({ class: "button" }, () => this.#addPupil(), icon("plus"), words.class.addPupil);
    this.element = h(
      "div",
      { class: "roster" },
      h("p", { class: "help" }, words.class.scoresHelp),
      h("div", { class: "scroller" }, h("table", { "aria-label": words.class.title }, head, this.#body)),
      h("div", { class: "chips" }, add, this.#more),
    );
  }

  show() {
    const shown = Math.max(this.#body.rows.length, AT_A_TIME);
    fill(this.#body);
    this.#showUpTo(shown);
    this.element.hidden = !this.#roster.pupils.length;
  }

  /** @param {number} place @param {number} column */
  focus(place, column = 1) {
    if (place >= this.#body.rows.length) this.#showUpTo(place + 1);
    this.#control(place, column)?.focus();
  }

  /** @param {number} place @param {number} column */
  #control(place, column) {
    return /** @type {HTMLInputElement | undefined} */ (this.#body.rows[place]?.cells[column].firstElementChild);
  }

  /** @param {number} count */
  #showUpTo(count) {
    const [{ pupils }, from] = [this.#roster, this.#body.rows.length];
    this.#body.append(...pupils.slice(from, count).map((pupil, more) => this.#row(pupil, from + more)));
    this.#more.hidden = pupils.length <= count;
    this.#more.textContent = words.class.showMore(pupils.length - count);
  }

  #addPupil() {
    this.focus(this.#roster.pupils.push(newPupil()) - 1);
  }

  /** @param {Pupil} pupil @param {number} place */
  #row(pupil, place) {
    const { level, largePrint, language, remove, levels, cell, nameOf } = words.class;
    const name = h("input", { type: "text", value: pupil.name, dir: "auto", autocomplete: "off", spellcheck: "false" });
    const levelMenu = menu(
      pupil.level,
      levels.map((label, below) => ({ value: below + 1, label })),
    );
    const large = h("input", { type: "checkbox", checked: pupil.large_print });
    const languageMenu = menu(pupil.language, this.#languages);
    const scores = this.#days.map((_, day) => this.#score(place, day));
    const removal = button({ class: "plain" }, () => this.#actions.remove(pupil), icon("close"));
    const controls = [levelMenu, large, languageMenu, ...scores, removal];
    const label = () => {
      name.ariaLabel = nameOf(place + 1);
      for (const [column, heading] of [level, largePrint, language, ...this.#days, remove].entries()) {
        controls[column].ariaLabel = cell(heading, place + 1, pupil.name);
      }
    };
    label();
    const row = h("tr", {}, ...[String(place + 1), name, ...controls].map((each) => h("td", {}, each)));
    row.addEventListener("input", () => {
      pupil.name = name.value;
      pupil.level = Number(levelMenu.value) || null;
      pupil.large_print = large.checked;
      pupil.language = languageMenu.value || null;
      label();
      this.#actions.edited();
    });
    row.addEventListener("keydown", (event) => this.#move(event, place));
    return row;
  }

  /** @param {number} place @param {number} day */
  #score(place, day) {
    const { pupils } = this.#roster;
    const column = () => input.closest("td")?.cellIndex ?? 0;
    /** @type {HTMLInputElement} */
    const input = scoreCell(pupils[place].scores[day], {
      enter: (scores) => {
        for (const [below, pupil] of pupils.slice(place, place + scores.length).entries()) {
          pupil.scores = this.#days.map((_, each) => (each === day ? scores[below] : (pupil.scores[each] ?? null)));
          const shown = this.#control(place + below, column());
          if (shown) shown.value = String(scores[below] ?? "");
        }
        this.#actions.refuse("");
        this.#actions.edited();
      },
      move: (by) => (place + by < pupils.length ? this.focus(place + by, column()) : input.select()),
      refuse: () => this.#actions.refuse(words.class.notAScore),
    });
    return input;
  }

  /** @param {KeyboardEvent} event @param {number} place */
  #move(event, place) {
    const { target, key, shiftKey, isComposing } = event;
    const by = { Enter: shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (!by || isComposing || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    this.focus(place + by, target.closest("td")?.cellIndex);
  }
}

/** @param {string | number | null} chosen @param {Choice[]} choices */
function menu(chosen, choices) {
  const isKnown = chosen === null || choices.some((each) => each.value === chosen);
  const all = [
    { value: "", label: words.class.usual },
    ...choices,
    ...(isKnown ? [] : [{ value: chosen, label: chosen }]),
  ];
  return h(
    "select",
    {},
    ...all.map(({ value, label }) => h("option", { value, selected: value === chosen }, `${label}`)),
  );
}
