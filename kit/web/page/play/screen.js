// What the class sees: the board, and beside it the players, the words, the dice and the buttons.

/**
 * @import { Kept } from "./kept.js"
 * @import { Action, View } from "./match.js"
 * @import { Tools } from "./tools.js"
 */
import { button, drawing, fill, h, refill } from "../dom.js";
import { spoken, stacked } from "../fractions.js";
import { icon } from "../icons.js";
import { words } from "../words.js";
import { allowTimeToNotice } from "./double-taps.js";
import { Picture } from "./picture.js";
import { RealDice } from "./real-dice.js";
import { Said } from "./said.js";

export class Screen {
  title = h("h1", { class: "unseen", tabindex: -1 });
  #players = h("ul", { class: "players", "aria-label": words.play.players });
  #said = new Said();
  #moves = h("div", { class: "moves" });
  #spoken = h("p", { class: "unseen", role: "status" });
  #realDice = new RealDice(() => this.#showUndo());
  /** @type {View | null} */
  #view = null;
  #board;
  #tray;
  #act;
  #again;
  #tools;

  /** @param {(action: Action) => void} act @param {() => void} again @param {Tools} tools */
  constructor(act, again, tools) {
    this.#act = act;
    this.#again = again;
    this.#tools = tools;
    this.#board = new Picture("board", words.play.board, (key) => act({ do: "pick", key }));
    this.#tray = new Picture("tray", words.play.tray, (key) => act({ do: "pick", key }));
    const side = [this.#players, this.#said.element, this.#tray.element, this.#realDice.element, this.#moves];
    this.element = h(
      "main",
      { class: "play", hidden: true, tabindex: -1 }, // So that keys still come here after a touch on nothing.,
      this.title,
      this.#board.element,
      h("div", { class: "side" }, ...side),
      tools.element,
      this.#spoken,
    );
    this.element.addEventListener("keydown", (event) => this.#typed(event));
  }

  /** Until the core has answered. */
  clear() {
    this.#view = null;
    for (const each of [this.#players, this.#moves]) fill(each);
    for (const each of [this.#board, this.#tray]) each.show(null);
    this.#realDice.show([]);
    this.element.classList.remove("over");
    this.#said.show({ prompt: words.play.loading });
    this.#showUndo();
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
    this.#said.show(view);
    if (reply) this.#said.reply(view.refusal ? "refusal" : "hint", reply, replyLang);
    this.#board.show(view.board, view.lang);
    this.#tray.show(view.tray, view.lang);
    this.#tray.element.hidden = entersDice;
    this.#tray.element.classList.toggle("rolled", Boolean(before?.dice.length) && !view.dice.length);
    this.#realDice.show(entersDice ? view.dice : [], action.do === "undo" ? before?.roll : []);
    this.#showUndo();
    refill(this.#moves, ...this.#buttons(view, entersDice));
    this.#announce(reply ?? news(view, before), replyLang);
    this.#keepFocus(focused);
    allowTimeToNotice();
  }

  /** Takes back the last real die that was entered, or else asks the core to take back what came before. */
  undo() {
    if (!this.#realDice.undo()) this.#act({ do: "undo" });
  }

  /** @param {string} text */
  trouble(text) {
    if (!this.#view) {
      this.#said.show({});
      fill(this.#moves, this.#button("look", words.work.again));
    }
    this.#said.reply("refusal", text);
    this.#announce(text);
  }

  #showUndo() {
    this.#tools.allowUndo(Boolean(this.#view?.can_undo) || this.#realDice.faces.length > 0);
  }

  /** Digits enter real dice, a space parts them, Backspace takes one back, and Enter uses them. @param {KeyboardEvent} event */
  #typed(event) {
    const { key, target } = event;
    if (this.#realDice.element.hidden || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === "Enter" && !(target instanceof HTMLButtonElement)) this.#useRealDice();
    else if (key === "Backspace" || /^\d$/.test(key)) this.#typeADie(key);
    else if (!(/^[ ,]$/.test(key) && this.#realDice.endFace())) return;
    event.preventDefault();
  }

  /** @param {string} key */
  #typeADie(key) {
    if (key === "Backspace") this.#realDice.undo();
    else if (!this.#realDice.type(key)) return this.trouble(words.play.noSuchFace(key));
    this.#said.reply("refusal", null);
    this.#announce(this.#realDice.faces.join(", "));
    (this.#realDice.entry ?? this.#moves.querySelector("button"))?.focus();
  }

  /** A new node is read out even where its words are the same. @param {string} text */
  #announce(text, lang = words.code) {
    fill(this.#spoken, h("span", { lang }, spoken(text, lang)));
  }

  /** @param {View} view @param {boolean} entersDice */
  #buttons(view, entersDice) {
    const strong = { class: "button strong" };
    if (view.is_over) return [button(strong, this.#again, words.play.playAgain)];
    if (view.is_computers_turn) return [this.#button("computer", words.play.next, icon("on")), this.#tools.auto];
    if (entersDice) return [button(strong, () => this.#useRealDice(), words.play.useDice)];
    if (view.dice.length) return [this.#button("roll", icon("die"), words.play.roll)];
    return view.buttons.map(({ key, label, is_picked }) => {
      const pick = () => this.#act({ do: "pick", key });
      const face = h("span", {}, ...stacked(label, view.lang));
      const attributes = { class: "button", "data-key": key, lang: view.lang, "aria-pressed": is_picked && "true" };
      return button(attributes, pick, face);
    });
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
