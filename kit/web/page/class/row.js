// One pupil's row of the class table. Each control changes only its own part of her.

/**
 * @import { Pupil } from "./record.js"
 * @typedef {{value: string | number, label: string}} Choice
 * @typedef {object} Actions
 * @property {(changed: Partial<Pupil>) => void} set
 * @property {(level: number, isFixed: boolean) => void} setLevel
 * @property {(day: number, score: number | null) => void} score The day counts from 0.
 * @property {(day: number, lines: string[]) => void} paste
 * @property {() => void} refuseScore
 * @property {() => void} remove
 * @property {(by: number, column: number) => void} move
 */
import { button, h } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { ScoreCell } from "./scores.js";

/** The headings after the name's. @param {number} days */
export function headingsFor(days) {
  const { level, fixed, largePrint, language, day, remove } = words.class;
  return [...Array.from({ length: days }, (_, before) => day(before + 1)), level, fixed, largePrint, language, remove];
}

/** @param {Choice} choice */
const option = ({ value, label }) => h("option", { value }, label);

export class PupilRow {
  #place = h("td");
  #name = h("input", { type: "text", dir: "auto", autocomplete: "off", spellcheck: "false" });
  #level = h("select", {}, ...words.class.levels.map((label, below) => option({ value: below + 1, label })));
  #fixed = h("input", { type: "checkbox" });
  #large = h("input", { type: "checkbox" });
  #language;
  #scores;
  #controls;

  /** @param {number} days @param {Choice[]} languages @param {Actions} actions */
  constructor(days, languages, actions) {
    this.#language = h("select", {}, ...[{ value: "", label: words.class.usual }, ...languages].map(option));
    this.#scores = Array.from(
      { length: days },
      (_, day) =>
        new ScoreCell({
          enter: (score) => actions.score(day, score),
          paste: (lines) => actions.paste(day, lines),
          refuse: actions.refuseScore,
        }),
    );
    const removal = button({ class: "plain" }, actions.remove, icon("close"));
    const scores = this.#scores.map((cell) => cell.element);
    this.#controls = [...scores, this.#level, this.#fixed, this.#large, this.#language, removal];
    this.element = h("tr", {}, this.#place, ...[this.#name, ...this.#controls].map((each) => h("td", {}, each)));
    const setLevel = () => actions.setLevel(Number(this.#level.value), this.#fixed.checked);
    this.#name.addEventListener("input", () => actions.set({ name: this.#name.value }));
    this.#level.addEventListener("change", setLevel);
    this.#fixed.addEventListener("change", setLevel);
    this.#large.addEventListener("change", () => actions.set({ large_print: this.#large.checked }));
    this.#language.addEventListener("change", () => actions.set({ language: this.#language.value || null }));
    this.element.addEventListener("keydown", (event) => this.#move(event, actions.move));
  }

  /** @param {Pupil} pupil @param {number} place @param {(number | null)[]} scores @param {number | undefined} level */
  show(pupil, place, scores, level) {
    const { name, language } = pupil;
    if (this.#name.value !== name) this.#name.value = name;
    for (const [day, cell] of this.#scores.entries()) cell.show(scores[day] ?? null);
    if (this.#level.value !== String(level)) this.#level.value = String(level);
    this.#fixed.checked = Boolean(pupil.fixed_level);
    this.#fixed.disabled = !level;
    this.#large.checked = pupil.large_print;
    const isOffered = !language || [...this.#language.options].some((each) => each.value === language);
    if (!isOffered) this.#language.append(option({ value: language, label: language }));
    if (this.#language.value !== (language ?? "")) this.#language.value = language ?? "";
    this.#place.textContent = String(place + 1);
    this.#name.ariaLabel = words.class.nameOf(place + 1);
    for (const [column, heading] of headingsFor(this.#scores.length).entries()) {
      this.#controls[column].ariaLabel = words.class.cell(heading, place + 1, name);
    }
  }

  /** @param {number} column The name's is 0. */
  focus(column) {
    [this.#name, ...this.#controls][column].focus();
  }

  /** Enter and the arrows move up and down a column, but not from a score that is refused.
   * @param {KeyboardEvent} event @param {Actions["move"]} move */
  #move(event, move) {
    const { target, key, shiftKey, isComposing } = event;
    const by = { Enter: shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (!by || isComposing || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const cell = this.#scores.find((each) => each.element === target);
    if (!cell || cell.settle()) move(by, [this.#name, ...this.#controls].indexOf(target));
  }
}
