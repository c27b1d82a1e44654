// One page of a file. It keeps its old image until the new one is there.

/**
 * @import { Line } from "../line.js"
 * @import { MadeFile } from "../maker.js"
 */
import { explained } from "../core.js";
import { button, fill, h } from "../dom.js";
import { words } from "../words.js";
import { pageImage } from "./painter.js";

const ALWAYS_KEPT = 6; // The first pages of a file. A thousand images would fill a Chromebook's memory.
const WIDE_TO_UPRIGHT = 1.6;

export class PageView {
  /** The PDF that the image is of. */
  #drawnFrom = "";
  #line;
  #number;
  #file;
  #onShape;

  /** @param {Line} line @param {MadeFile} file @param {number} number
   * @param {{open: () => void, shape: (ratio: number) => void}} actions */
  constructor(line, file, number, { open, shape }) {
    this.#line = line;
    this.#file = file;
    this.#number = number;
    this.#onShape = shape;
    // One stop for the Tab key in each file: the viewer's arrows reach the rest.
    this.element = button({ class: "page", tabindex: number > 1 && -1 }, open);
    this.show(file);
  }

  get image() {
    return this.element.querySelector("img")?.src;
  }

  /** @param {MadeFile} file */
  show(file) {
    this.#file = file;
    this.element.ariaLabel = words.pages.page(file.label ?? file.name, this.#number, file.pages);
    this.element.toggleAttribute("data-drawn", this.#drawnFrom === file.data);
  }

  /** A page's shape is known only once it is drawn, and a wide one may then be given more room. */
  async paint() {
    const file = this.#file;
    if (this.#drawnFrom === file.data && this.#isSharp) return;
    const mayGrow = this.#number === 1 && !this.image;
    await this.#draw(file, this.element.clientWidth * (mayGrow ? WIDE_TO_UPRIGHT : 1));
    if (this.#drawnFrom === this.#file.data && !this.#isSharp) await this.#draw(file, this.element.clientWidth);
  }

  get #isSharp() {
    return (this.element.querySelector("img")?.naturalWidth ?? 0) >= this.element.clientWidth;
  }

  /** @param {MadeFile} file @param {number} width */
  async #draw(file, width) {
    try {
      const image = h("img", { alt: "", src: await pageImage(this.#line, file, this.#number, width) });
      await image.decode().catch(() => {}); // It is then decoded as it is shown.
      if (this.#file.data !== file.data) return;
      fill(this.element, image);
      this.#drawnFrom = file.data;
      this.element.toggleAttribute("data-drawn", true);
      this.element.style.setProperty("--own-shape", String(image.naturalWidth / image.naturalHeight));
      this.#onShape(image.naturalWidth / image.naturalHeight);
    } catch (error) {
      fill(this.element, h("span", {}, explained(error)));
      this.#drawnFrom = "";
    }
  }

  leave() {
    if (this.#number <= ALWAYS_KEPT && this.#drawnFrom === this.#file.data) return;
    fill(this.element);
    this.#drawnFrom = "";
    this.element.removeAttribute("data-drawn");
  }
}
