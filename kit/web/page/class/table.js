// The class as a table, with one week's scores.

/**
 * @import { Choice } from "./row.js"
 * @import { PresentLevels } from "./present-levels.js"
 * @import { SchoolClass, Week } from "./record.js"
 * @import { Actions } from "./row.js"
 * @typedef {{add: () => void, forPupil: (key: string) => Omit<Actions, "move">}} Edits
 */
import { button, h, refill } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { onRoll } from "./record.js";
import { headingsFor, PupilRow } from "./row.js";

const AT_A_TIME = 100; // Rows. A whole school's at once would freeze the page.

export class ClassTable {
  #body = h("tbody");
  #more = button({ class: "link" }, () => this.#showUpTo(this.#most + AT_A_TIME));
  /** By the pupil's key, in the table's order. @type {Map<string, PupilRow>} */
  #rows = new Map();
  #most = AT_A_TIME;
  /** @type {{schoolClass: SchoolClass, week: Week | undefined} | undefined} */
  #shown;
  #days;
  #languages;
  #levels;
  #edits;

  /** @param {number} days @param {Choice[]} languages @param {PresentLevels} levels @param {Edits} edits */
  constructor(days, languages, levels, edits) {
    this.#days = days;
    this.#languages = languages;
    this.#levels = levels;
    this.#edits = edits;
    const say = words.class;
    const headings = [
      say.number,
      say.name,
      ...headingsFor(days).slice(0, -1),
      h("span", { class: "unseen" }, say.remove),
    ];
    const head = h("thead", {}, h("tr", {}, ...headings.map((each) => h("th", { scope: "col" }, each))));
    const add = button({ class: "button" }, edits.add, icon("plus"), say.addPupil);
    this.element = h(
      "div",
      { class: "roster" },
      h("p", { class: "help" }, say.scoresHelp),
      h("div", { class: "scroller" }, h("table", { "aria-label": say.title }, head, this.#body)),
      h("div", { class: "chips" }, add, this.#more),
    );
  }

  /** @param {SchoolClass | undefined} schoolClass @param {Week | undefined} week */
  show(schoolClass, week) {
    if (schoolClass?.id !== this.#shown?.schoolClass.id) this.#most = AT_A_TIME;
    this.#shown = schoolClass && { schoolClass, week };
    this.element.hidden = !schoolClass?.pupils.length;
    this.showRows();
  }

  /** A pupil keeps her row, so that the focus and what is being typed stay where they are. */
  showRows() {
    const { schoolClass, week } = this.#shown ?? {};
    const pupils = schoolClass ? onRoll(schoolClass) : [];
    const earlier = this.#rows;
    this.#rows = new Map(pupils.slice(0, this.#most).map(({ key }) => [key, earlier.get(key) ?? this.#newRow(key)]));
    for (const [key, row] of earlier) if (!this.#rows.has(key)) row.element.remove();
    for (const [place, row] of [...this.#rows.values()].entries()) {
      const pupil = pupils[place];
      const scores = (week && pupil.weeks[week.number]?.scores) ?? [];
      row.show(pupil, place, scores, schoolClass && this.#levels.of(schoolClass, pupil));
      const there = this.#body.rows[place] ?? null;
      if (there !== row.element) this.#body.insertBefore(row.element, there);
    }
    this.#more.hidden = pupils.length <= this.#most;
    refill(this.#more, words.class.showMore(pupils.length - this.#most));
  }

  /** @param {number} place @param {number} column @returns {boolean} Whether there is such a row. */
  focus(place, column = 0) {
    if (place >= this.#most) this.#showUpTo(place + 1);
    const row = [...this.#rows.values()][place];
    row?.focus(column);
    return Boolean(row);
  }

  /** @param {number} count */
  #showUpTo(count) {
    this.#most = count;
    this.showRows();
  }

  /** @param {string} key */
  #newRow(key) {
    return new PupilRow(this.#days, this.#languages, {
      ...this.#edits.forPupil(key),
      move: (by, column) => this.focus([...this.#rows.keys()].indexOf(key) + by, column),
    });
  }
}
