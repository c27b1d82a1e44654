// Her own example: opened or pasted here, and checked by the maker before it is printed.

/**
 * @import { Choices } from "../choices.js"
 * @import { State } from "../maker.js"
 */
import { explained } from "../core.js";
import { button, fileButton, fill, h, markInvalid, newId } from "../dom.js";
import { download, fromText, textOf } from "../files.js";
import { icon } from "../icons.js";
import { gameOf } from "../own-examples.js";
import { words } from "../words.js";
import { Editor } from "./editor.js";

export class OwnExample {
  #verdict = h("div", { id: newId() });
  #editor = new Editor();
  #save = button({ class: "button" }, () => this.#download(), icon("download"), words.example.save);
  #clear = button({ class: "link" }, () => this.#replace(""), words.form.clear);
  #bringBack = button({ class: "link" }, () => this.#undo(), words.example.bringBack);
  /** The game whose example is in the editor. */
  #shownFor = "";
  #choices;
  #changed;
  #moved;
  #sample;

  /** @param {Choices} choices @param {(isTyping?: boolean) => void} changed @param {() => void} moved */
  constructor(choices, changed, moved) {
    this.#choices = choices;
    this.#changed = changed;
    this.#moved = moved;
    this.#editor.input.setAttribute("aria-describedby", this.#verdict.id);
    this.#editor.input.addEventListener("input", () => this.#takeTyping());
    this.#sample = button({ class: "link" }, () => this.#replace(choices.game.example ?? ""), words.example.sample);
    const open = fileButton({ accept: ".toml,.txt" }, ([file]) => this.open(file), icon("open"), words.example.open);
    this.element = h(
      "details",
      { class: "fold example" },
      h("summary", {}, words.example.title),
      h("p", { class: "help" }, words.example.help),
      h("div", { class: "chips" }, open, this.#save, this.#sample, this.#clear, this.#bringBack),
      this.#editor.element,
      this.#verdict,
    );
  }

  get #held() {
    return this.#choices.examples.of(this.#choices.game);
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
    const [{ game }, { inUse, setAside }] = [this.#choices, this.#held];
    if (this.#shownFor !== game.name) {
      this.#shownFor = game.name;
      this.#editor.show(inUse?.text ?? "");
      this.element.open ||= Boolean(inUse);
      fill(this.#verdict);
    }
    this.#sample.hidden = Boolean(inUse) || !game.example;
    this.#clear.hidden = this.#save.hidden = !inUse;
    this.#bringBack.hidden = !setAside;
    if (state.is === "working") return;
    const refusal = state.is === "refused" && state.refusal.option === "example" ? state.refusal : null;
    const steps = state.is === "ready" ? state.made.stepsChecked : undefined;
    const faults = refusal?.details.map((each) => h("li", {}, ...each)) ?? [];
    markInvalid(this.#editor.input, Boolean(refusal));
    fill(
      this.#verdict,
      refusal && h("p", { class: "error" }, refusal.message),
      faults.length > 0 && h("ul", { class: "faults" }, ...faults),
      steps !== undefined && h("p", { class: "right" }, `${words.example.right(steps)} ${words.example.ownRules}`),
    );
  }

  focus() {
    this.#editor.input.focus();
  }

  /** Another game's example goes to that game, and so does she. @param {string} text @param {string} name */
  #replace(text, name = words.example.fileName) {
    const choices = this.#choices;
    const game = gameOf(text, choices.catalogue.games) ?? choices.game;
    choices.examples.replace(game, text.trim() ? { name, text } : undefined);
    this.#editor.show(text);
    if (game === choices.game) this.#changed();
    else {
      choices.chooseGame(game);
      this.#moved();
    }
    this.focus();
  }

  #takeTyping() {
    const [{ game, catalogue }, held, text] = [this.#choices, this.#held, this.#editor.input.value];
    if ((gameOf(text, catalogue.games) ?? game) !== game) {
      const wasRetitled = !gameOf(held.inUse?.text ?? "", catalogue.games);
      if (wasRetitled) this.#choices.examples.replace(game, undefined);
      return this.#replace(text);
    }
    if (text.trim()) held.inUse = { name: held.inUse?.name ?? words.example.fileName, text };
    else this.#choices.examples.replace(game, undefined);
    this.#changed(true);
  }

  #undo() {
    this.#choices.examples.bringBack(this.#choices.game);
    this.#editor.show(this.#held.inUse?.text ?? "");
    this.#changed();
    this.focus();
  }

  #download() {
    const { inUse } = this.#held;
    if (inUse) download(fromText({ ...inUse, name: inUse.name.replace(/(\.toml)?(\.txt)?$/i, ".toml") }));
  }
}
