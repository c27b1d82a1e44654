// A box for an example's text, with the line and step numbers that the core's messages speak of.

import { h } from "../dom.js";
import { words } from "../words.js";

const STEP = /^\s*\[\[\s*step\s*\]\]/;

export class Editor {
  input = h("textarea", {
    rows: 12,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": words.example.text,
  });
  #lines = h("pre", { class: "line-numbers", "aria-hidden": "true" });
  #steps = h("pre", { class: "step-numbers", "aria-hidden": "true" });
  element = h("div", { class: "editor" }, this.input, this.#lines, this.#steps);

  constructor() {
    this.input.addEventListener("input", () => this.#number());
    this.input.addEventListener("scroll", () => this.#keepLevel());
    this.#number();
  }

  /** @param {string} text */
  show(text) {
    if (this.input.value === text.replace(/\r\n?/g, "\n")) return;
    this.input.value = text;
    this.input.setSelectionRange(0, 0);
    this.input.scrollTo(0, 0);
    this.#number();
  }

  #number() {
    const lines = this.input.value.split("\n");
    let step = 0;
    this.#lines.textContent = lines.map((_, place) => place + 1).join("\n");
    this.#steps.textContent = lines.map((line) => (STEP.test(line) ? words.example.stepNumber(++step) : "")).join("\n");
    this.element.style.setProperty("--digits", String(Math.max(2, String(lines.length).length)));
    this.#keepLevel();
  }

  #keepLevel() {
    this.element.style.setProperty("--scrolled", `${this.input.scrollTop}px`);
  }
}
