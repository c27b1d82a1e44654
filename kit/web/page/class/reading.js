// How a list was read: who was skipped and why, and the menus that choose another sheet, class or column.

/**
 * @import { Message } from "../line.js"
 * @import { ClassRecord } from "./record.js"
 * @typedef {{row: number, name: string, why: string}} Skipped
 * @typedef {{sheet?: string, group?: string, groupColumn?: string, column?: string, lastNames?: string}} Picks
 * @typedef {object} Read
 * @property {string[]} sheets
 * @property {{number: number, heading: string}[]} all_columns
 * @property {Message} [refusal]
 * @property {ClassRecord} [class]
 * @property {boolean} [is_record] Whether her file is to be kept with the class.
 * @property {Skipped[]} [skipped]
 * @property {string[]} [groups]
 * @property {Message[]} [notes]
 * @typedef {{pick: (picks: Picks) => void, add: (skipped: Skipped) => void}} Actions
 */
import { button, fill, h, newId } from "../dom.js";
import { words } from "../words.js";

const MOST_SKIPPED_SHOWN = 200;

export class Reading {
  #menus = h("div", { class: "menus" });
  #told = h("div");
  element = h("div", { class: "reading" }, this.#menus, this.#told);

  clear() {
    fill(this.#menus);
    fill(this.#told);
  }

  /** @param {Read} read @param {Picks} picks @param {Actions} actions */
  show({ sheets, all_columns, groups = [], notes = [], skipped = [] }, picks, { pick, add }) {
    const say = words.class;
    const focused = this.#menus.querySelector(":focus")?.getAttribute("name");
    const columns = all_columns.map(({ number, heading }) => [String(number), say.columnCalled(number, heading)]);
    /** @param {string[]} names */
    const asOptions = (names) => names.map((name) => [name, name]);
    const knownGroups = [...new Set([...groups, ...(picks.group ? [picks.group] : [])])];
    /** @param {keyof Picks} name @param {string} unpicked @param {string[][]} options */
    const menu = (name, unpicked, options) => this.#menu(name, unpicked, options, picks, pick);
    fill(
      this.#menus,
      sheets.length > 1 && menu("sheet", say.automatic, asOptions(sheets)),
      (groups.length > 1 || picks.group) && menu("group", say.everyGroup, asOptions(knownGroups)),
      columns.length > 1 && menu("groupColumn", say.automatic, columns),
      columns.length > 1 && menu("column", say.automatic, columns),
      picks.column && menu("lastNames", say.none, columns),
    );
    [...this.#menus.querySelectorAll("select")].find((each) => each.name === focused)?.focus();
    const said = notes.map((note) => h("li", {}, note.text));
    fill(
      this.#told,
      said.length > 0 && h("ul", { class: "notes" }, ...said),
      skipped.length > 0 && this.#skipped(skipped, add),
    );
  }

  /** For names that joined a class, where there is nothing to pick. @param {Skipped[]} skipped @param {Actions["add"]} add */
  showSkipped(skipped, add) {
    fill(this.#told, skipped.length > 0 && this.#skipped(skipped, add));
  }

  /** @param {keyof Picks} name @param {string} unpicked @param {string[][]} options @param {Picks} picks
   * @param {Actions["pick"]} pick */
  #menu(name, unpicked, options, picks, pick) {
    const all = [["", unpicked], ...options].map(([value, label]) => h("option", { value }, label));
    const menu = h("select", { id: newId(), name }, ...all);
    menu.value = picks[name] ?? "";
    // Another sheet has other classes and columns, and another column of classes has other classes.
    const kept = name === "sheet" ? {} : { ...picks, ...(name === "groupColumn" && { group: undefined }) };
    menu.addEventListener("change", () => pick({ ...kept, [name]: menu.value || undefined }));
    return h("div", { class: "field" }, h("label", { for: menu.id }, words.class[name]), menu);
  }

  /** @param {Skipped[]} skipped @param {Actions["add"]} onAdd */
  #skipped(skipped, onAdd) {
    const say = words.class;
    const rows = skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ row, name, why }) => {
      const add = button({ class: "link", "aria-label": words.pages.actionOn(say.addAnyway, name) }, () => {
        add.remove();
        onAdd({ row, name, why });
      });
      add.append(say.addAnyway);
      return h("li", {}, say.skippedRow(row, name), why, " ", name && add);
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
