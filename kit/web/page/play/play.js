// Play on the classroom screen. It is a place in the tab's history, so Back leaves it and a reload comes back to it.

/**
 * @import { Choices } from "../choices.js"
 * @import { Line } from "../line.js"
 * @import { Kept } from "./kept.js"
 * @import { Action, View } from "./match.js"
 */
import { Newest } from "../core.js";
import { fill } from "../dom.js";
import { aboutGame, words } from "../words.js";
import { keep, keptOf, store } from "./kept.js";
import { Match } from "./match.js";
import { PrintGame } from "./print-game.js";
import { Screen } from "./screen.js";
import { Setup } from "./setup.js";
import { Tools } from "./tools.js";

const COMPUTERS_PAUSE = 3000; // Milliseconds in which the class can see what it did.

export class Play {
  /** @type {Match | null} */
  #match = null;
  #newest = new Newest();
  #pause = 0;
  #line;
  #choices;
  #tools;
  #screen;
  #setup;
  #printing;

  /** @param {Line} line @param {Choices} choices
   * @param {{makeWay: () => void, follow: () => void}} actions To stop other work, and to show what the history says. */
  constructor(line, choices, { makeWay, follow }) {
    this.#line = line;
    this.#choices = choices;
    this.#tools = new Tools({
      flip: (name) => this.#flip(name),
      sums: () => this.#flipSums(),
      hint: () => this.#act({ do: "look", hint: true }),
      undo: () => this.#screen.undo(),
      timeUp: () => this.#act({ do: "time-up" }),
      again: () => this.setUp(),
      print: () => this.#match && this.#printing.open(this.#match),
      leave: () => history.back(),
    });
    this.#screen = new Screen(this.#act.bind(this), this.setUp.bind(this), this.#tools);
    this.#printing = new PrintGame(line, choices);
    /** @param {Kept} kept */
    const play = (kept) => {
      this.#setup.dialog.element.close();
      if (!history.state?.isPlaying) history.pushState({ isPlaying: true }, "");
      keep(kept);
      follow();
    };
    this.#setup = new Setup(line, choices, { makeWay, play });
    this.#setup.dialog.element.addEventListener("close", () => this.#match || follow());
    this.dialogs = [this.#setup.dialog.element, this.#printing.dialog.element];
    this.element = this.#screen.element;
  }

  get isWanted() {
    return Boolean(history.state?.isPlaying && this.#kept);
  }

  get #kept() {
    return keptOf(this.#choices.game.name);
  }

  setUp() {
    this.#setup.open(this.#kept);
  }

  open() {
    if (!this.#kept) return;
    const watcher = {
      show: this.#show.bind(this),
      trouble: (/** @type {string} */ text) => this.#screen.trouble(text),
      busy: (/** @type {boolean} */ isBusy) => this.element.toggleAttribute("data-busy", isBusy),
    };
    this.#match = new Match(this.#line, this.#kept, this.#choices.texts().lang, watcher, this.#newest.next());
    document.title = words.windowTitle(words.play.name, aboutGame(this.#choices.game).title);
    fill(this.#screen.title, words.play.title(aboutGame(this.#choices.game).title));
    this.#screen.clear();
    this.#tools.show(this.#match);
    this.element.hidden = false;
    this.#screen.title.focus();
    this.#act({ do: "look" });
  }

  close() {
    if (!this.#match) return;
    this.#match = null;
    this.#newest.next();
    clearTimeout(this.#pause);
    for (const dialog of this.dialogs) dialog.close();
    this.element.hidden = true;
    store();
    if (document.fullscreenElement) document.exitFullscreen();
  }

  /** @param {Action} action */
  #act(action) {
    clearTimeout(this.#pause);
    this.#match?.act(action);
  }

  /** @param {keyof Kept["switches"]} name */
  #flip(name) {
    if (!this.#kept) return;
    this.#kept.switches[name] = !this.#kept.switches[name];
    this.#act({ do: "look" });
  }

  #flipSums() {
    if (!this.#match) return;
    this.#match.showsSums = !this.#match.showsSums;
    this.#act({ do: "look" });
  }

  /** @param {View} view @param {Action} action */
  #show(view, action) {
    if (!this.#match) return;
    const { switches } = this.#match.kept;
    this.#tools.show(this.#match);
    this.#screen.show(view, action, switches);
    if (view.is_computers_turn && switches.auto) this.#letTheComputerGoOn();
  }

  #letTheComputerGoOn() {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      if (this.dialogs.some((dialog) => dialog.open)) this.#letTheComputerGoOn();
      else this.#act({ do: "computer" });
    }, COMPUTERS_PAUSE);
  }
}
