// Draws the pages that are in view, one at a time, and lets go of those that have left it.

/**
 * @import { SentFile } from "../files.js"
 * @import { Line } from "../line.js"
 * @typedef {{element: HTMLElement, paint: () => Promise<void>, leave: () => void}} Paintable
 */
import { ask } from "../core.js";

const NEAR = "150px";
const WIDTHS = { least: 200, most: 2000, step: 100 }; // In pixels.
const A_FEW_FRAMES = 100; // Milliseconds in which the browser says what is in view.

/** The address of a page's image. @param {Line} line @param {SentFile} file @param {number} page
 * @param {number} shownWidth */
export async function pageImage(line, { name, data }, page, shownWidth) {
  const wanted = Math.ceil((shownWidth * Math.min(Math.max(devicePixelRatio, 1.25), 2)) / WIDTHS.step) * WIDTHS.step;
  const width = Math.min(Math.max(wanted, WIDTHS.least), WIDTHS.most);
  const file = { name: name.slice(name.lastIndexOf("/") + 1), data };
  return `data:image/png;base64,${(await ask(line, { ask: "page", file, page, width })).file.data}`;
}

export class Painter {
  /** @type {WeakMap<Element, Paintable>} */
  #pages = new WeakMap();
  /** @type {Set<Paintable>} */
  #inView = new Set();
  /** @type {Set<Paintable>} */
  #waiting = new Set();
  /** @type {Promise<void> | null} */
  #painting = null;
  #isPaused = false;
  #observer = new IntersectionObserver(
    (entries) => this.#moved(entries),
    /** @type {IntersectionObserverInit} */ ({ rootMargin: NEAR, scrollMargin: NEAR }),
  );

  /** @param {Paintable} page */
  watch(page) {
    this.#pages.set(page.element, page);
    this.#observer.observe(page.element);
  }

  /** @param {Paintable} page */
  forget(page) {
    this.#observer.unobserve(page.element);
    this.#pages.delete(page.element);
    this.#inView.delete(page);
    this.#waiting.delete(page);
  }

  /** While new pages are made, the old ones are not worth the core's time. */
  pause() {
    this.#isPaused = true;
  }

  resume() {
    this.#isPaused = false;
    this.lookAgain();
  }

  /** For when pages have changed, or been given more room. */
  lookAgain() {
    this.#waiting = new Set(this.#inView);
    this.#start();
  }

  async idle() {
    await new Promise((done) => setTimeout(done, A_FEW_FRAMES));
    while (this.#painting) await this.#painting;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #moved(entries) {
    for (const { target, isIntersecting } of entries) {
      const page = this.#pages.get(target);
      if (!page) continue;
      for (const pages of [this.#inView, this.#waiting]) pages[isIntersecting ? "add" : "delete"](page);
      if (!isIntersecting) page.leave();
    }
    this.#start();
  }

  #start() {
    const [next] = this.#waiting;
    if (this.#painting || this.#isPaused || !next) return;
    this.#waiting.delete(next);
    this.#painting = next.paint().finally(() => {
      this.#painting = null;
      this.#start();
    });
  }
}
