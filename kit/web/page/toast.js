// A short message at the foot of the window. One with nothing to press goes by itself.

import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { words } from "./words.js";

const SHOWN_FOR = 8000; // Milliseconds.

let timer = 0;

export const toast = {
  element: h("div", { class: "toast", role: "status" }),

  /** @param {string} text @param {Node} [action] */
  show(text, action) {
    const close = button({ class: "plain", "aria-label": words.close }, toast.hide, icon("close"));
    fill(toast.element, h("p", {}, text, " ", action), close);
    clearTimeout(timer);
    if (!action) timer = setTimeout(toast.hide, SHOWN_FOR);
  },

  /** Shows it until she closes it. @param {string[]} sentences */
  keep(sentences) {
    toast.show("", h("span", {}, ...sentences.flatMap((each) => [each, " "])));
  },

  hide() {
    fill(toast.element);
  },
};
