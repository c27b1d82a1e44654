// The teacher's buttons, which are the same in every game.

/**
 * @import { Kept } from "./kept.js"
 * @import { Match } from "./match.js"
 * @typedef {object} Actions
 * @property {(name: keyof Kept["switches"]) => void} flip
 * @property {() => void} sums
 * @property {() => void} hint
 * @property {() => void} undo
 * @property {() => void} timeUp
 * @property {() => void} again
 * @property {() => void} print
 * @property {() => void} leave
 */
import { FORMULA } from "../catalogue.js";
import { button, h, refill } from "../dom.js";
import { icon } from "../icons.js";
import { words } from "../words.js";

/** @param {Parameters<typeof icon>[0]} picture @param {Node | string} label @param {() => void} onClick */
const tool = (picture, label, onClick) => button({ class: "tool" }, onClick, icon(picture), h("span", {}, label));

export class Tools {
  #sums;
  #sumsLabel = h("span");
  #hint;
  #chances;
  #realDice;
  #undo;
  #timeUp;

  /** @param {Actions} actions */
  constructor({ flip, sums, hint, undo, timeUp, again, print, leave }) {
    const said = words.play;
    this.auto = button({ class: "button" }, () => flip("auto"), said.auto);
    this.#sums = tool("plus", this.#sumsLabel, sums);
    this.#hint = tool("bulb", said.hint, hint);
    this.#chances = tool("chances", said.chances, () => flip("chances"));
    this.#realDice = tool("die", said.realDice, () => flip("realDice"));
    this.#undo = tool("undo", words.undo, undo);
    this.#undo.dataset.repeats = ""; // Quick taps on it are meant.
    this.#timeUp = tool("clock", said.timeUp, timeUp);
    const fullScreen = tool("corners", said.fullScreen, flipFullScreen);
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.ariaPressed = "false";
    document.addEventListener("fullscreenchange", () => {
      fullScreen.ariaPressed = String(Boolean(document.fullscreenElement));
    });
    this.element = h(
      "div",
      { class: "tools", role: "group", "aria-label": said.tools },
      ...[this.#undo, this.#sums, this.#hint, this.#chances, this.#realDice],
      ...[this.#timeUp, tool("again", said.again, again), tool("print", said.print, print), fullScreen],
      tool("close", said.leave, leave),
    );
  }

  /** They are never `disabled`, which would drop the focus. @param {Match} match */
  show({ view, showsSums, kept: { switches, rules } }) {
    refill(this.#sumsLabel, rules.options[FORMULA] ? words.play.answers : words.play.sums); // A product is no sum.
    this.#sums.ariaPressed = String(showsSums);
    this.#chances.ariaPressed = String(switches.chances);
    this.#realDice.ariaPressed = String(switches.realDice);
    this.auto.ariaPressed = String(switches.auto);
    for (const each of [this.#hint, this.#timeUp]) each.ariaDisabled = String(!view || view.is_over);
  }

  /** @param {boolean} isAllowed */
  allowUndo(isAllowed) {
    this.#undo.ariaDisabled = String(!isAllowed);
  }
}

function flipFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {}); // A school can forbid it.
}
