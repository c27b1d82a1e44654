// The two lines at the foot of the class dialog: what has been done, and what could not be.

import { button, fill, h } from "../dom.js";
import { words } from "../words.js";

export class Messages {
  #error = h("p", { class: "error", role: "alert" });
  #said = h("p", { role: "status" });
  elements = [this.#error, this.#said];

  /** With no text, it clears both lines. @param {string | string[]} [text] @param {() => void} [undo] */
  tell(text = [], undo) {
    const undoOnce = () => {
      this.tell();
      undo?.();
    };
    const sentences = [text].flat().flatMap((each) => [each, " "]);
    fill(this.#error);
    fill(this.#said, ...sentences, undo && button({ class: "link" }, undoOnce, words.undo));
  }

  /** @param {string} text */
  refuse(text) {
    fill(this.#said);
    fill(this.#error, text);
  }
}
