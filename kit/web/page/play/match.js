// One game, as the core tells it. Actions take turns, each on the answer to the last, so none can be overtaken.

/**
 * @import { Line } from "../line.js"
 * @import { Kept } from "./kept.js"
 * @typedef {[x: number, y: number, width: number, height: number]} Area
 * @typedef {{key: string, label: string, area: Area | null, is_picked: boolean}} Choice
 * @typedef {{svg: string, alt: string, size: [number, number], choices: Choice[], action: Area | null}} Shown
 * @typedef {object} View As kit/web/playing.py writes it.
 * @property {object} match
 * @property {string} lang Of its words, which may not be the page's.
 * @property {{name: string, mark: string, is_next: boolean}[]} players
 * @property {Shown} board
 * @property {Shown | null} tray
 * @property {Choice[]} buttons
 * @property {string} prompt
 * @property {string | null} told
 * @property {string | null} refusal
 * @property {string | null} hint
 * @property {string[]} chances
 * @property {number[][]} dice The faces of each die that is waiting to be rolled.
 * @property {number[]} roll The dice on the table.
 * @property {boolean} is_computers_turn
 * @property {boolean} is_over
 * @property {boolean} can_undo
 * @property {number} turns
 * @typedef {object} Action
 * @property {"look" | "roll" | "dice" | "pick" | "computer" | "undo" | "time-up"} do
 * @property {string} [key]
 * @property {number[]} [faces]
 * @property {boolean} [hint]
 * @typedef {object} Watcher
 * @property {(view: View, action: Action) => void} show
 * @property {(text: string) => void} trouble
 * @property {(isBusy: boolean) => void} busy
 */
import { ask, explained } from "../core.js";
import { keep } from "./kept.js";

export class Match {
  /** @type {View | null} */
  view = null;
  /** Asked for afresh at each roll. */
  showsSums = false;
  #lastTurn = Promise.resolve();
  /** Those that have yet to be answered. @type {Action[]} */
  #waiting = [];
  #line;
  #lang;
  #watcher;
  #signal;

  /** @param {Line} line @param {Kept} kept @param {string | undefined} lang @param {Watcher} watcher
   * @param {AbortSignal} signal Once it is given, nothing more is shown or kept. */
  constructor(line, kept, lang, watcher, signal) {
    this.kept = kept;
    this.#line = line;
    this.#lang = lang;
    this.#watcher = watcher;
    this.#signal = signal;
  }

  /** @param {Action} action */
  act(action) {
    if (this.#waiting.some((each) => isRepeated(each, action))) return;
    this.#waiting.push(action);
    this.#watcher.busy(true);
    const turn = this.#lastTurn.then(() => this.#do(action));
    this.#lastTurn = turn.catch(() => {});
    turn.finally(() => {
      this.#waiting.shift();
      if (!this.#waiting.length && !this.#signal.aborted) this.#watcher.busy(false);
    });
  }

  /** The match, once all that was asked for is done. */
  async settled() {
    await this.#lastTurn;
    return this.kept.match;
  }

  /** @param {Action} action */
  async #do(action) {
    if (!isOnOffer(action, this.view)) return;
    const isRoll = ["roll", "dice", "computer"].includes(action.do) && Boolean(this.view?.dice.length);
    if (isRoll) this.showsSums = false;
    const { match, switches } = this.kept;
    const request = { ask: "play", match, lang: this.#lang, sums: this.showsSums, chances: switches.chances };
    try {
      this.view = /** @type {View} */ (await ask(this.#line, { ...request, ...action }, this.#signal));
    } catch (error) {
      if (!this.#signal.aborted) this.#watcher.trouble(explained(error));
      return;
    }
    this.kept.match = this.view.match;
    this.kept.stage = this.view.is_over ? "over" : this.view.can_undo ? "unfinished" : "new";
    keep(this.kept);
    this.#watcher.show(this.view, action);
  }
}

/** An impatient second press, while the core is still at the first. @param {Action} first @param {Action} second */
function isRepeated(first, second) {
  return ["pick", "computer"].includes(first.do) && first.do === second.do && first.key === second.key;
}

/** A touch that had to wait may find that its button has gone. @param {Action} action @param {View | null} view */
function isOnOffer(action, view) {
  if (action.do === "look") return true;
  if (!view) return false;
  const choices = [...view.board.choices, ...(view.tray?.choices ?? []), ...view.buttons];
  const mayRoll = view.dice.length > 0 && !view.is_computers_turn;
  return {
    roll: mayRoll,
    dice: mayRoll,
    pick: choices.some((choice) => choice.key === action.key),
    computer: view.is_computers_turn,
    undo: view.can_undo,
    "time-up": !view.is_over,
  }[action.do];
}
