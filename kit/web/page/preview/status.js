// What the core is doing, or why it is not, with the one thing that she can do about it.

/**
 * @import { Line } from "../line.js"
 * @import { State } from "../maker.js"
 * @typedef {{cancel: () => void, again: () => void, showError: () => void}} Actions
 */
import { explained } from "../core.js";
import { button, fill, h, refill } from "../dom.js";
import { words } from "../words.js";

export class Status {
  #said = h("p", { role: "status" });
  #trouble = h("p", { role: "alert" });
  #detail = h("span", { class: "count" });
  #bar = h("progress", { "aria-label": words.work.making });
  #button = button({ class: "button" }, () => this.#action?.());
  /** @type {(() => void) | undefined} */
  #action;
  #isLoaded = false;
  #actions;

  /** @param {Line} line @param {Actions} actions */
  constructor(line, actions) {
    this.#actions = actions;
    this.element = h("div", { class: "status" }, this.#said, this.#trouble, this.#detail, this.#bar, this.#button);
    line.ready.then(
      () => {
        this.#isLoaded = true;
        if (this.#said.textContent === words.work.loading) fill(this.#said, words.work.making);
      },
      () => {}, // The maker meets that too.
    );
  }

  /** @param {State} state @param {boolean} hasField Whether a refusal is shown in the form as well. */
  show(state, hasField) {
    const { said = "", trouble = "", label, action } = this.#told(state, hasField);
    // A screen reader would say it again each time that it was set.
    if (this.#said.textContent !== said) this.#said.textContent = said;
    if (this.#trouble.textContent !== trouble) fill(this.#trouble, trouble || null);
    this.#action = action;
    this.#button.hidden = !label;
    refill(this.#button, label);
    const progress = state.is === "working" ? state.progress : undefined;
    const howFar = progress && [progress.doing, ": ", words.work.progress(progress.done + 1, progress.total)];
    fill(this.#detail, ...(howFar ?? []));
    this.#bar.hidden = state.is !== "working";
    if (progress && progress.total > 1) this.#bar.value = progress.done / progress.total;
    else this.#bar.removeAttribute("value");
  }

  /** @param {State} state @param {boolean} hasField
   * @returns {{said?: string, trouble?: string, label?: string, action?: () => void}} */
  #told(state, hasField) {
    const { cancel, again, showError } = this.#actions;
    const { work } = words;
    switch (state.is) {
      case "working":
        return { said: this.#isLoaded ? work.making : work.loading, label: work.cancel, action: cancel };
      case "ready":
        return { said: work.ready };
      case "cancelled":
        return { said: work.cancelled, label: work.again, action: again };
      case "refused":
        return { trouble: state.refusal.message, label: hasField ? work.showMe : undefined, action: showError };
      case "lost":
        return this.#isLoaded
          ? { trouble: explained(state.error), label: work.again, action: again }
          : { trouble: explained(state.error), label: work.reload, action: () => location.reload() };
    }
  }
}
