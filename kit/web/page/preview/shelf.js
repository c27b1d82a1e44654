// The files that were made. A view outlasts a change of options, so that its old pages stay until the new ones come.

/**
 * @import { Line } from "../line.js"
 * @import { Made, MadeFile, Maker } from "../maker.js"
 * @import { Handout } from "./handout.js"
 * @import { Painter } from "./painter.js"
 * @import { Viewer } from "./viewer.js"
 */
import { h } from "../dom.js";
import { words } from "../words.js";
import { FileView } from "./file.js";

const MOST_IN_ROWS = 2; // Files. More than that are shown as cards.

/** The PDFs, each under a key that stays the same when its name does not. @param {Made} made */
function byKey({ files, request }) {
  const pdfs = files.filter((file) => file.label !== null);
  /** @type {(file: MadeFile, place: number) => string | number} */
  const inSet = (file, place) => file.name.split("/").slice(1).join("/") || place;
  return new Map(pdfs.map((file, place) => [`${request.game}/${request.material}/${inSet(file, place)}`, file]));
}

export class Shelf {
  element = h("div", { class: "files" });
  /** @type {Map<string, FileView>} */
  #views = new Map();
  #parts;

  /** @param {{line: Line, maker: Maker, painter: Painter, viewer: Viewer, handout: Handout}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {Made} made @param {string[]} days Their titles. @returns {boolean} Whether any file was there before. */
  show(made, days) {
    const files = byKey(made);
    for (const [key, view] of this.#views) {
      if (files.has(key)) continue;
      view.remove();
      this.#views.delete(key);
    }
    for (const heading of this.element.querySelectorAll(".day")) heading.remove();
    const keepsSome = this.#views.size > 0;
    /** @type {Map<number, Element>} */
    const firstOfDay = new Map();
    for (const [place, [key, file]] of [...files].entries()) {
      const view = this.#views.get(key) ?? this.#newView(key, file);
      const [day, label] = [Number(file.name.match(/\/day-(\d+)\//)?.[1]), file.label ?? ""];
      view.show(file, day ? words.pages.day(day, label) : label, files.size > MOST_IN_ROWS);
      view.title.lang = made.request.options.lang ?? "";
      const there = this.element.children[place] ?? null;
      if (there !== view.element) this.element.insertBefore(view.element, there);
      if (day && !firstOfDay.has(day)) firstOfDay.set(day, view.element);
    }
    for (const [day, first] of firstOfDay) first.before(h("h3", { class: "day" }, words.pages.day(day, days[day - 1])));
    return keepsSome;
  }

  /** @param {boolean} isCurrent Whether the files are what the form now says, or soon will be. */
  allow(isCurrent) {
    for (const view of this.#views.values()) view.allow(isCurrent);
  }

  /** @param {string} key @param {MadeFile} file */
  #newView(key, file) {
    const { line, maker, painter, viewer, handout } = this.#parts;
    /** Pressed just after a change, a button waits for the new file. @param {"print" | "download"} use */
    const withCurrent = (use) => async () => {
      const made = await maker.current();
      const current = made && byKey(made).get(key);
      if (current) handout[use](made, current);
    };
    const view = new FileView(line, painter, file, {
      print: withCurrent("print"),
      download: withCurrent("download"),
      view: (...page) => viewer.open(...page),
    });
    this.#views.set(key, view);
    return view;
  }
}
