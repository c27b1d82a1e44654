// The games as pictures: large on the welcome screen, and as a bar once one is picked.

/** @import { Game } from "./catalogue.js" */
/** @import { Words } from "./words.js" */
import { button, drawing, h } from "./dom.js";
import { icon } from "./icons.js";
import { aboutGame, languages, words } from "./words.js";

const STEPS_SHOWN = 4;

const logo = () => h("span", { class: "logo" }, icon("die"), words.name);

/** It offers the other language, in that language. @param {(language: Words) => void} onSwitch */
export function languageSwitch(onSwitch) {
  const other = languages.find((each) => each !== words) ?? words;
  return button({ class: "link language", lang: other.code }, () => onSwitch(other), icon("globe"), other.ownName);
}

/** @template {HTMLElement} T @param {T} element @param {Game} game */
function inAccent(element, game) {
  element.style.setProperty("--accent", game.accent);
  return element;
}

/** @param {Game[]} games @param {(game: Game) => void} onPick @param {Node} trouble
 * @param {string} [licences] Their address. */
export function welcome(games, onPick, trouble, licences) {
  const link = licences && h("a", { class: "licences", href: licences, target: "_blank" }, words.licences);
  return h(
    "main",
    { class: "welcome" },
    logo(),
    h("h1", {}, words.headline),
    h("p", { class: "invitation" }, words.invitation),
    trouble,
    h("ul", { class: "cards", "aria-label": words.games }, ...games.map((game) => card(game, onPick))),
    h("p", { class: "promise" }, icon("lock"), words.promise, link),
  );
}

/** @param {Game} game @param {(game: Game) => void} onPick */
function card(game, onPick) {
  const steps = game.steps
    .slice(0, STEPS_SHOWN)
    .map((picture, place) => h("li", {}, h("b", {}, aboutGame(game).steps[place]), drawing(picture)));
  const start = button(
    { class: "button strong", "aria-label": words.pages.actionOn(words.start, aboutGame(game).title) },
    () => onPick(game),
    words.start,
    icon("on"),
  );
  const about = [
    h("h2", {}, aboutGame(game).title),
    h("p", {}, aboutGame(game).summary),
    h("ol", { class: "steps" }, ...steps),
  ];
  return inAccent(h("li", { class: "card" }, drawing(game.picture), ...about, start), game);
}

export class GameBar {
  #tabs;

  /** @param {Game[]} games @param {(game: Game) => void} onPick @param {() => void} onHome */
  constructor(games, onPick, onHome) {
    /** @param {Game} game */
    const tab = (game) =>
      button({ class: "game" }, () => onPick(game), drawing(game.banner), h("b", {}, aboutGame(game).title));
    this.#tabs = new Map(games.map((game) => [game, inAccent(tab(game), game)]));
    this.element = h(
      "header",
      { class: "bar" },
      h("h1", {}, button({ class: "plain", "aria-label": words.allGames }, onHome, logo())),
      h("nav", { "aria-label": words.games }, ...this.#tabs.values()),
    );
  }

  /** @param {Game} picked */
  show(picked) {
    for (const [game, tab] of this.#tabs) tab.ariaPressed = String(game === picked);
  }

  focus() {
    [...this.#tabs.values()].find((tab) => tab.ariaPressed === "true")?.focus();
  }
}
