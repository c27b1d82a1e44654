// One PDF: its label, its buttons, and its first pages or all of them. Among many files it is a card, with one page.

/**
 * @import { Line } from "../line.js"
 * @import { MadeFile } from "../maker.js"
 * @import { Painter } from "./painter.js"
 * @typedef {object} Actions
 * @property {() => void} print
 * @property {() => void} download
 * @property {(file: MadeFile, page: number, image: string | undefined) => void} view
 */
import { button, fill, h, newId, refill } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { PageView } from "./page.js";

const IN_A_ROW = { upright: 3, wide: 2 };

export class FileView {
  /** @type {PageView[]} */
  #pages = [];
  #isOpen = false;
  #isWide = false;
  #isCard = false;
  /** It is in the language of the printed pages. */
  title = h("h3");
  #count = h("span", { class: "count" });
  #sides = h("span", { class: "sides", id: newId() });
  #grid = h("div", { class: "pages" });
  #more = button({ class: "link" }, () => this.#toggle());
  #printWord = h("span");
  #buttons;
  #file;
  #line;
  #painter;
  #view;

  /** @param {Line} line @param {Painter} painter @param {MadeFile} file @param {Actions} actions */
  constructor(line, painter, file, { print, download, view }) {
    this.#line = line;
    this.#painter = painter;
    this.#file = file;
    this.#view = view;
    this.#buttons = [
      button({ class: "button", "aria-describedby": this.#sides.id }, print, icon("print"), this.#printWord),
      button({ class: "button" }, download, icon("download"), h("span", {}, words.pages.download)),
    ];
    const about = h("div", { class: "about" }, this.title, this.#count, this.#more);
    const caption = h("div", { class: "caption" }, about, this.#sides, ...this.#buttons);
    this.element = h("article", { class: "file" }, caption, this.#grid);
  }

  /** @param {MadeFile} file @param {string} fullTitle What tells it from another day's. @param {boolean} isCard */
  show(file, fullTitle, isCard) {
    this.#file = file;
    this.#isCard = isCard;
    const number = file.name.match(/\/(\d+)-[^/]*$/)?.[1]; // By which a plan speaks of it.
    fill(this.title, number && h("span", { class: "number" }, number), number && " ", file.label);
    fill(this.#sides, file.two_sided ? words.pages.twoSided : words.pages.oneSided);
    refill(this.#printWord, file.used_again ? words.pages.printAgain : words.pages.print);
    this.#buttons[0].classList.toggle("strong", !file.used_again);
    this.element.classList.toggle("used-again", file.used_again);
    for (const each of this.#buttons) each.ariaLabel = words.pages.actionOn(each.textContent, fullTitle);
    this.#layOut();
  }

  /** @param {boolean} isCurrent Whether it is what the form now says. */
  allow(isCurrent) {
    for (const each of this.#buttons) each.disabled = !isCurrent;
  }

  remove() {
    this.#trim(0);
    this.element.remove();
  }

  #toggle() {
    this.#isOpen = !this.#isOpen;
    this.#layOut();
    this.#painter.lookAgain();
    this.element.scrollIntoView({ block: this.#isOpen ? "start" : "nearest" });
  }

  #layOut() {
    const { pages } = this.#file;
    const inARow = this.#isCard ? 1 : IN_A_ROW[this.#isWide ? "wide" : "upright"];
    const shown = this.#isOpen ? pages : Math.min(pages, inARow);
    this.#trim(shown);
    for (const page of this.#pages) page.show(this.#file);
    while (this.#pages.length < shown) this.#add(this.#pages.length + 1);
    this.element.classList.toggle("wide", this.#isWide);
    this.element.classList.toggle("as-card", this.#isCard && !this.#isOpen);
    this.element.classList.toggle("stack", pages > shown);
    this.#more.hidden = pages <= inARow;
    this.#more.ariaExpanded = String(this.#isOpen);
    refill(this.#more, this.#isOpen ? words.pages.showFewer : words.pages.showAll);
    fill(this.#count, words.pages.count(pages));
  }

  /** @param {number} count */
  #trim(count) {
    for (const page of this.#pages.splice(count)) {
      this.#painter.forget(page);
      page.element.remove();
    }
  }

  /** @param {number} number */
  #add(number) {
    /** @type {PageView} */
    const page = new PageView(this.#line, this.#file, number, {
      open: () => this.#view(this.#file, number, page.image),
      shape: (ratio) => number === 1 && this.#takeShape(ratio),
    });
    this.#pages.push(page);
    this.#grid.append(page.element);
    this.#painter.watch(page);
  }

  /** The first page's shape stands for those that are not yet drawn. @param {number} ratio */
  #takeShape(ratio) {
    this.element.style.setProperty("--shape", String(ratio));
    if (this.#isWide === ratio > 1) return;
    this.#isWide = ratio > 1;
    this.#layOut();
  }
}
