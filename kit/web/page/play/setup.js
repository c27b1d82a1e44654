// Asks who is playing, and starts a game under the rules in view.

/**
 * @import { Choices } from "../choices.js"
 * @import { Line } from "../line.js"
 * @import { Kept, Rules, Sides } from "./kept.js"
 */
import { ask } from "../core.js";
import { button, fill, h } from "../dom.js";
import { translated, words } from "../words.js";
import { Dialog, oneOf } from "./dialog.js";

const PAIR = 2;

export class Setup {
  dialog = new Dialog();
  #names = h("div", { class: "asks" });
  /** @type {Sides} */
  #sides = "class";
  #teams = PAIR;
  /** What she has typed, for each way to play. @type {Record<string, string[]>} */
  #typed = { class: [], teams: [], computer: [] };
  /** Where the pages are a whole week's. */
  #day = "1";
  #line;
  #choices;
  #actions;

  /** @param {Line} line @param {Choices} choices @param {{makeWay: () => void, play: (kept: Kept) => void}} actions */
  constructor(line, choices, actions) {
    this.#line = line;
    this.#choices = choices;
    this.#actions = actions;
  }

  /** @param {Kept | null} last */
  open(last) {
    const { game, material, declared } = this.#choices;
    const said = words.play;
    if (last) this.#takeUp(last);
    const start = button({ class: "button strong" }, () => this.#start(last), said.start);
    const mayCarryOn = last !== null && JSON.stringify(last.rules) === JSON.stringify(this.#rules);
    const carryOn = mayCarryOn && button({ class: "button" }, () => this.#actions.play(last), said.carryOn);
    const sides = oneOf(said.who, Object.entries(said.sides), this.#sides, (value) => {
      this.#sides = /** @type {Sides} */ (value);
      this.#showNames();
    });
    const dayField = declared.find((field) => field.name === "day");
    const day = dayField && Number(this.#choices.given(dayField) || dayField.default);
    const note = day && game.days[day - 1] ? said.daysRules(day, translated(game.days[day - 1])) : said.rulesInView;
    const rules = material.by_day && !dayField ? this.#dayPicker() : h("p", { class: "help" }, note);
    this.#showNames();
    this.dialog.open(said.title(translated(game.title)), [sides, this.#names, rules], [start, carryOn]);
  }

  /** @param {Kept} last */
  #takeUp({ sides, players, rules }) {
    this.#sides = sides;
    this.#typed[sides] = players.map((player) => player.name);
    this.#day = rules.options.day ?? this.#day;
    if (sides === "teams") this.#teams = players.length;
  }

  /** A week has no rules of its own, so it is played as one of its days. @returns {Rules} */
  get #rules() {
    const { catalogue, game, material, rulesRequest } = this.#choices;
    /** @param {typeof material} each */
    const hasDay = (each) => each.games[game.name]?.some((field) => field.name === "day");
    const oneDay = material.by_day && !hasDay(material) && catalogue.materials.find(hasDay);
    if (!oneDay) return rulesRequest;
    return { ...rulesRequest, material: oneDay.name, options: { ...rulesRequest.options, day: this.#day } };
  }

  get #mostTeams() {
    return this.#choices.declared.find((field) => field.name === "players")?.high ?? PAIR;
  }

  get #usualNames() {
    if (this.#sides !== "teams") return words.play.names[this.#sides];
    return Array.from({ length: Math.min(this.#teams, this.#mostTeams) }, (_, place) => words.play.team(place + 1));
  }

  #dayPicker() {
    const days = this.#choices.game.days
      .map(translated)
      .map((title, place) =>
        h("option", { value: place + 1, selected: String(place + 1) === this.#day }, words.pages.day(place + 1, title)),
      );
    const select = h("select", {}, ...days);
    select.addEventListener("change", () => {
      this.#day = select.value;
    });
    return h("label", {}, words.play.whichDay, select);
  }

  #showNames() {
    const boxes = h("div", { class: "names" });
    const showBoxes = () => fill(boxes, ...this.#usualNames.map((usual, place) => this.#box(usual, place)));
    const counts = Array.from({ length: this.#mostTeams - PAIR + 1 }, (_, more) => String(PAIR + more));
    const teams = oneOf(
      words.play.howMany,
      counts.map((count) => [count, count]),
      String(this.#usualNames.length),
      (count) => {
        this.#teams = Number(count);
        showBoxes();
      },
    );
    showBoxes();
    fill(this.#names, this.#sides === "teams" && counts.length > 1 && teams, boxes);
  }

  /** @param {string} usual @param {number} place */
  #box(usual, place) {
    const typed = this.#typed[this.#sides];
    const input = h("input", { type: "text", value: typed[place] ?? usual, placeholder: usual, autocomplete: "off" });
    input.spellcheck = false; // Some browsers send what they check to a server.
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => {
      typed[place] = input.value;
    });
    return h("label", {}, words.play.player(place + 1), input);
  }

  /** @param {Kept | null} last */
  #start(last) {
    const [sides, rules] = [this.#sides, this.#rules];
    const players = this.#usualNames.map((usual, place) => ({
      name: this.#typed[sides][place]?.trim() || usual,
      computer: sides === "computer" && place > 0,
    }));
    const switches = { chances: false, auto: false, realDice: last?.switches.realDice ?? false };
    this.#actions.makeWay();
    this.dialog.run(words.play.loading, async (signal) => {
      const { match } = await ask(this.#line, { ask: "play", ...rules, players }, signal);
      this.#actions.play({ rules, sides, players, match, switches });
    });
  }
}
