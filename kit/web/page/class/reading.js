// How a list was read: who was skipped and why, and the menus that choose another sheet, class or column.

/**
 * @import { Message } from "../line.js"
 * @import { Pupil } from "./roster.js"
 * @typedef {{row: number, name: string, why: string}} Skipped
 * @typedef {{sheet?: string, group?: string, column?: string, lastNames?: string}} Picks
 * @typedef {object} Read
 * @property {string[]} sheets
 * @property {{number: number, heading: string}[]} all_columns
 * @property {Message} [refusal]
 * @property {Pupil[]} [pupils]
 * @property {Skipped[]} [skipped]
 * @property {string[]} [groups]
 * @property {Message[]} [notes]
 * @property {string | null} [seed]
 */
import { button, fill, h, newId } from "../dom.js";
import { translated, words } from "../words.js";

const MOST_SKIPPED_SHOWN = 200;

export class Reading {
  #menus = h("div", { class: "menus" });
  #told = h("div");
  element = h("div", { class: "reading" }, this.#menus, this.#told);
  #actions;

  /** @param {{pick: (picks: Picks) => void, add: (name: string) => void}} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  clear() {
    fill(this.#menus);
    fill(this.#told);
  }

  /** @param {Read} read @param {Picks} picks */
  show({ sheets, all_columns, groups = [], notes = [], skipped = [] }, picks) {
    const say = words.class;
    const focused = this.#menus.querySelector(":focus")?.getAttribute("name");
    const columns = all_columns.map(({ number, heading }) => [String(number), say.columnCalled(number, heading)]);
    /** @param {string[]} names */
    const asOptions = (names) => names.map((name) => [name, name]);
    const knownGroups = [...new Set([...groups, ...(picks.group ? [picks.group] : [])])];
    fill(
      this.#menus,
      sheets.length > 1 && this.#menu("sheet", say.automatic, asOptions(sheets), picks),
      (groups.length > 1 || picks.group) && this.#menu("group", say.everyGroup, asOptions(knownGroups), picks),
      columns.length > 1 && this.#menu("column", say.automatic, columns, picks),
      picks.column && this.#menu("lastNames", say.none, columns, picks),
    );
    [...this.#menus.querySelectorAll("select")].find((menu) => menu.name === focused)?.focus();
    const said = notes.map((note) => h("li", {}, translated(note.text)));
    fill(
      this.#told,
      said.length > 0 && h("ul", { class: "notes" }, ...said),
      skipped.length > 0 && this.#skipped(skipped),
    );
  }

  /** @param {keyof Picks} name @param {string} unpicked @param {string[][]} options @param {Picks} picks */
  #menu(name, unpicked, options, picks) {
    const all = [["", unpicked], ...options].map(([value, label]) => h("option", { value }, label));
    const menu = h("select", { id: newId(), name }, ...all);
    menu.value = picks[name] ?? "";
    // Another sheet has other classes and columns.
    const kept = name === "sheet" ? {} : picks;
    menu.addEventListener("change", () => this.#actions.pick({ ...kept, [name]: menu.value || undefined }));
    return h("div", { class: "field" }, h("label", { for: menu.id }, words.class[name]), menu);
  }

  /** @param {Skipped[]} skipped */
  #skipped(skipped) {
    const say = words.class;
    const rows = skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ row, name, why }) => {
      const add = button({ class: "link", "aria-label": words.pages.actionOn(say.addAnyway, name) }, () => {
        add.remove();
        this.#actions.add(name);
      });
      add.append(say.addAnyway);
      return h("li", {}, say.skippedRow(row, name), translated(why), " ", name && add);
    });
    const others = skipped.length - rows.length;
    const list = h("ul", {}, ...rows, others > 0 && h("li", {}, say.andMore(others)));
    return h(
      "details",
      { class: "skipped", open: skipped.length <= 3 },
      h("summary", {}, say.skipped(skipped.length)),
      list,
    );
  }
}
