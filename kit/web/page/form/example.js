// Her own example: opened or pasted here, and checked by the maker before it is printed.

/**
 * @import { Choices } from "../choices.js"
 * @import { State } from "../maker.js"
 */
import { explained } from "../core.js";
import { button, fileButton, fill, h, markInvalid, newId } from "../dom.js";
import { textOf } from "../files.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

export class OwnExample {
  #verdict = h("div", { id: newId() });
  #text = h("textarea", { rows: 9, spellcheck: "false", autocapitalize: "off", "aria-label": words.example.text });
  #choices;
  #changed;
  #sample;
  #clear;

  /** @param {Choices} choices @param {(isTyping?: boolean) => void} changed */
  constructor(choices, changed) {
    this.#choices = choices;
    this.#changed = changed;
    this.#text.value = choices.example?.text ?? "";
    this.#text.setAttribute("aria-describedby", this.#verdict.id);
    this.#text.addEventListener("input", () => this.#use(choices.example?.name, true));
    this.#sample = button({ class: "link" }, () => this.#replace(choices.game.example ?? ""), words.example.sample);
    this.#clear = button({ class: "link" }, () => this.#replace(""), words.form.clear);
    const open = fileButton({ accept: ".toml,.txt" }, ([file]) => this.open(file), icon("open"), words.example.open);
    this.element = h(
      "details",
      { class: "fold example" },
      h("summary", {}, words.example.title),
      h("p", { class: "help" }, words.example.help),
      h("div", { class: "chips" }, open, this.#sample, this.#clear),
      this.#text,
      this.#verdict,
    );
  }

  /** @param {File} file */
  async open(file) {
    this.element.open = true;
    try {
      this.#replace(await textOf(file, this.#choices.catalogue.limits.request_bytes), file.name);
    } catch (error) {
      fill(this.#verdict, h("p", { class: "error", role: "alert" }, explained(error)));
    }
  }

  /** @param {State} state */
  show(state) {
    const { example, game } = this.#choices;
    this.#sample.hidden = Boolean(example) || !game.example;
    this.#clear.hidden = !example;
    if (state.is === "working") return;
    const refusal = state.is === "refused" && state.refusal.option === "example" ? state.refusal : null;
    const steps = state.is === "ready" ? state.made.stepsChecked : undefined;
    const faults = refusal?.details.map((each) => h("li", {}, ...each)) ?? [];
    markInvalid(this.#text, Boolean(refusal));
    fill(
      this.#verdict,
      refusal && h("p", { class: "error" }, refusal.message),
      faults.length > 0 && h("ul", { class: "faults" }, ...faults),
      steps !== undefined && h("p", { class: "right" }, `${words.example.right(steps)} ${words.example.ownRules}`),
    );
  }

  focus() {
    this.#text.focus();
  }

  /** @param {string} text @param {string} [name] */
  #replace(text, name) {
    this.#text.value = text;
    this.#text.setSelectionRange(0, 0);
    this.#use(name, false);
    this.focus();
  }

  /** @param {string | undefined} name @param {boolean} isTyping */
  #use(name, isTyping) {
    const text = this.#text.value;
    this.#choices.example = text.trim() ? { name: name ?? words.example.fileName, text } : null;
    this.#changed(isTyping);
  }
}
