// What the class sees: the board, and beside it the players, the words, the dice and the buttons.

/**
 * @import { Kept } from "./kept.js"
 * @import { Action, View } from "./match.js"
 */
import { button, drawing, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { Picture } from "./picture.js";
import { RealDice } from "./real-dice.js";

export class Screen {
  title = h("h1", { class: "unseen", tabindex: -1 });
  #players = h("ul", { class: "players", "aria-label": words.play.players });
  #told = h("p", { class: "told" });
  #prompt = h("p", { class: "prompt" });
  #reply = h("p", { class: "reply" });
  #chances = h("ul", { class: "chances" });
  #moves = h("div", { class: "moves" });
  #spoken = h("p", { class: "unseen", role: "status" });
  #realDice = new RealDice();
  /** @type {View | null} */
  #view = null;
  #board;
  #tray;
  #act;
  #again;
  #auto;

  /** @param {(action: Action) => void} act @param {() => void} again
   * @param {{element: HTMLElement, auto: HTMLElement}} tools */
  constructor(act, again, tools) {
    this.#act = act;
    this.#again = again;
    this.#auto = tools.auto;
    this.#board = new Picture("board", words.play.board, (key) => act({ do: "pick", key }));
    this.#tray = new Picture("tray", words.play.tray, (key) => act({ do: "pick", key }));
    const said = h("div", { class: "said" }, this.#told, this.#reply, this.#prompt);
    const dice = [this.#tray.element, this.#realDice.element];
    const side = [this.#players, said, ...dice, this.#chances, this.#moves, tools.element];
    this.element = h(
      "main",
      { class: "play", hidden: true },
      this.title,
      this.#board.element,
      h("div", { class: "side" }, ...side),
      this.#spoken,
    );
  }

  /** Until the core has answered. */
  clear() {
    this.#view = null;
    for (const each of [this.#players, this.#told, this.#reply, this.#chances, this.#moves]) fill(each);
    for (const each of [this.#board, this.#tray]) each.show(null);
    this.#realDice.show([]);
    this.element.classList.remove("over");
    this.#prompt.lang = words.code;
    fill(this.#prompt, words.play.loading);
  }

  /** @param {View} view @param {Action} action @param {Kept["switches"]} switches */
  show(view, action, switches) {
    const [before, focused] = [this.#view, document.activeElement];
    this.#view = view;
    const entersDice = switches.realDice && !view.is_computers_turn && view.dice.length > 0;
    const hint = action.hint ? (view.hint ?? words.play.noHint) : null;
    const reply = view.refusal ?? hint;
    const replyLang = reply === words.play.noHint ? words.code : view.lang;
    this.element.classList.toggle("over", view.is_over);
    fill(this.#players, ...view.players.map(player));
    for (const each of [this.#told, this.#prompt, this.#chances]) each.lang = view.lang;
    fill(this.#told, view.told);
    fill(this.#prompt, view.prompt);
    this.#say(view.refusal ? "refusal" : "hint", reply, replyLang);
    fill(this.#chances, ...view.chances.map((chance) => h("li", {}, chance)));
    this.#board.show(view.board, view.lang);
    this.#tray.show(view.tray, view.lang);
    this.#tray.element.hidden = entersDice;
    this.#tray.element.classList.toggle("rolled", Boolean(before?.dice.length) && !view.dice.length);
    this.#realDice.show(entersDice ? view.dice : []);
    fill(this.#moves, ...this.#buttons(view, entersDice));
    this.#announce(reply ?? news(view, before), replyLang);
    this.#keepFocus(focused);
  }

  /** @param {string} text */
  trouble(text) {
    this.#say("refusal", text);
    this.#announce(text);
    if (this.#view) return;
    fill(this.#prompt);
    fill(this.#moves, this.#button("look", words.work.again));
  }

  /** @param {"refusal" | "hint"} kind @param {string | null} text */
  #say(kind, text, lang = words.code) {
    this.#reply.dataset.kind = kind;
    fill(this.#reply, text && icon(kind === "hint" ? "bulb" : "think"), text && h("span", { lang }, text));
  }

  /** A new node is read out even where its words are the same. @param {string} text */
  #announce(text, lang = words.code) {
    fill(this.#spoken, h("span", { lang }, text));
  }

  /** @param {View} view @param {boolean} entersDice */
  #buttons(view, entersDice) {
    const strong = { class: "button strong" };
    if (view.is_over) return [button(strong, this.#again, words.play.playAgain)];
    if (view.is_computers_turn) return [this.#button("computer", words.play.next, icon("on")), this.#auto];
    if (entersDice) return [button(strong, () => this.#useRealDice(), words.play.useDice)];
    if (view.dice.length) return [this.#button("roll", icon("die"), words.play.roll)];
    return view.buttons.map(({ key, label }) =>
      button({ class: "button", "data-key": key, lang: view.lang }, () => this.#act({ do: "pick", key }), label),
    );
  }

  /** @param {Action["do"]} what @param {...(Node | string)} children */
  #button(what, ...children) {
    return button({ class: "button strong" }, () => this.#act({ do: what }), ...children);
  }

  #useRealDice() {
    const missing = this.#realDice.entry;
    if (!missing) return this.#act({ do: "dice", faces: this.#realDice.faces });
    this.trouble(words.play.everyDie);
    missing.focus();
  }

  /** When what had the focus has gone, it passes to its like, or to what is wanted next. @param {Element | null} focused */
  #keepFocus(focused) {
    if (!(focused instanceof HTMLElement) || (focused !== this.title && focused === document.activeElement)) return;
    const buttons = [...this.#moves.querySelectorAll("button")];
    const same = buttons.find((each) => each === focused || (each.dataset.key ?? 0) === focused.dataset.key);
    const next = same ?? this.#realDice.entry ?? this.#tray.entry ?? this.#board.entry ?? buttons[0];
    next?.focus({ preventScroll: true });
  }
}

/** @param {View["players"][number]} player */
const player = ({ name, mark, is_next }) =>
  h("li", { "aria-current": is_next && "true" }, drawing(mark), h("bdi", {}, name));

/** What has changed, for one who cannot see it. @param {View} view @param {View | null} before */
function news(view, before) {
  const hasMoved = view.told !== before?.told || view.turns !== before?.turns;
  const dice = view.tray?.alt !== before?.tray?.alt && view.tray?.alt;
  const chances = String(view.chances) === String(before?.chances) ? [] : view.chances;
  return [hasMoved && view.told, dice && `${dice}.`, view.prompt, ...chances].filter(Boolean).join(" ");
}
