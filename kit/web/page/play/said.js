// The words over the dice. Their room never changes, so that the dice stay under a finger: many words get smaller type.

import { fill, h } from "../dom.js";
import { stacked } from "../fractions.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];

export class Said {
  #told = h("p", { class: "told" });
  #reply = h("p", { class: "reply" });
  #prompt = h("p", { class: "prompt" });
  #chances = h("ul", { class: "chances" });
  #all = h("div", {}, this.#told, this.#reply, this.#prompt, this.#chances);
  element = h("div", { class: "said" }, this.#all);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
    document.fonts.addEventListener("loadingdone", () => this.#fit());
  }

  /** It takes away any reply. @param {{told?: string | null, prompt?: string, chances?: string[], lang?: string}} said */
  show({ told, prompt = "", chances = [], lang = words.code }) {
    for (const each of [this.#told, this.#prompt, this.#chances]) each.lang = lang;
    fill(this.#told, ...stacked(told ?? "", lang));
    fill(this.#prompt, ...stacked(prompt, lang));
    fill(this.#chances, ...chances.map((chance) => h("li", {}, ...stacked(chance, lang))));
    this.reply("hint", null);
  }

  /** @param {"refusal" | "hint"} kind @param {string | null} text */
  reply(kind, text, lang = words.code) {
    this.#reply.dataset.kind = kind;
    if (text) fill(this.#reply, icon(kind === "hint" ? "bulb" : "think"), h("span", { lang }, ...stacked(text, lang)));
    else fill(this.#reply);
    this.#fit();
  }

  #fit() {
    for (const size of SIZES) {
      this.#all.style.fontSize = `${size}em`;
      if (this.#all.offsetHeight <= this.element.clientHeight) return;
    }
  }
}
