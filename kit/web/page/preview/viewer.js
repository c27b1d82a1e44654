// One page at a time, as large as the window allows.

/**
 * @import { Line } from "../line.js"
 * @import { MadeFile } from "../maker.js"
 */
import { explained } from "../core.js";
import { button, fill, h, newId } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { pageImage } from "./painter.js";

const WIDEST = 1000; // In CSS pixels.

export class Viewer {
  #title = h("h2", { id: newId(), "aria-live": "polite" });
  #paper = h("div", { class: "paper", tabindex: 0, role: "group", "aria-labelledby": this.#title.id });
  /** @type {{file: MadeFile, page: number} | null} */
  #at = null;
  #isDrawing = false;
  #line;

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
    /** @type {HTMLElement} */
    const header = h(
      "div",
      { class: "heading" },
      this.#title,
      button({ class: "button", "aria-label": words.pages.previous }, () => this.#turn(-1), icon("back")),
      button({ class: "button", "aria-label": words.pages.next }, () => this.#turn(1), icon("on")),
      button({ class: "button", "aria-label": words.close }, () => this.element.close(), icon("close")),
    );
    const attributes = { class: "viewer", closedby: "any", "aria-labelledby": this.#title.id };
    this.element = h("dialog", attributes, header, this.#paper);
    this.element.addEventListener("keydown", (event) => this.#turn({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0));
  }

  /** @param {MadeFile} file @param {number} page @param {string | undefined} glimpse A small image, for now. */
  open(file, page, glimpse) {
    fill(this.#paper, glimpse && h("img", { alt: "", src: glimpse }));
    this.element.showModal();
    this.#paper.focus();
    this.#show(file, page);
  }

  /** @param {number} by */
  #turn(by) {
    if (!this.#at || !by) return;
    const { file, page } = this.#at;
    if (page + by >= 1 && page + by <= file.pages) this.#show(file, page + by);
  }

  /** @param {MadeFile} file @param {number} page */
  #show(file, page) {
    this.#at = { file, page };
    fill(this.#title, words.pages.page(file.label ?? file.name, page, file.pages));
    if (!this.#isDrawing) this.#draw(this.#at);
  }

  /** Pages that she turns past meanwhile are never drawn. @param {{file: MadeFile, page: number}} at */
  async #draw(at) {
    this.#isDrawing = true;
    const shown = await pageImage(this.#line, at.file, at.page, Math.min(innerWidth * 1.5, WIDEST)).then(
      (src) => h("img", { alt: this.#title.textContent, src }),
      (error) => h("p", { class: "trouble" }, explained(error)),
    );
    this.#isDrawing = false;
    if (this.#at === at) fill(this.#paper, shown);
    else if (this.#at) this.#draw(this.#at);
  }
}
