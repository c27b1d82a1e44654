// Asks who is playing, and starts a game under the rules in view.

/**
 * @import { Choices } from "../choices.js"
 * @import { Line } from "../line.js"
 * @import { Kept, Rules, Sides } from "./kept.js"
 */
import { ask } from "../core.js";
import { button, fill, h } from "../dom.js";
import { aboutGame, dayTitles, words } from "../words.js";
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

  /** @param {Kept | null} last Of the game in view. */
  open(last) {
    if (last?.stage === "unfinished") this.#offerToCarryOn(last);
    else this.#askWhoPlays(last);
  }

  get #title() {
    return words.play.title(aboutGame(this.#choices.game).title);
  }

  /** It comes before the form, whose rules may be others, and whose button would replace the game. @param {Kept} last */
  #offerToCarryOn(last) {
    const [said, { day, players }] = [words.play, last];
    const title = day && dayTitles(this.#choices.catalogue, last.rules)[day - 1];
    const names = h("ul", { class: "chips" }, ...players.map(({ name }) => h("li", {}, h("bdi", {}, name))));
    const rules = day && title ? said.keepsDaysRules(day, title) : said.keepsRules;
    this.dialog.open(
      this.#title,
      [h("p", {}, said.unfinished), names, h("p", { class: "help" }, rules)],
      [
        button({ class: "button strong" }, () => this.#actions.play(last), said.carryOn),
        button({ class: "button" }, () => this.#askWhoPlays(last), said.setUpAnother),
      ],
    );
  }

  /** @param {Kept | null} last */
  #askWhoPlays(last) {
    const { material } = this.#choices;
    const said = words.play;
    this.#takeUp(last);
    const start = button({ class: "button strong" }, () => this.#start(last), said.start);
    const see = last?.stage === "over" && button({ class: "button" }, () => this.#actions.play(last), said.seeLast);
    const sides = oneOf(said.who, Object.entries(said.sides), this.#sides, (value) => {
      this.#sides = /** @type {Sides} */ (value);
      this.#showNames();
    });
    const day = this.#inView("day");
    const title = day && this.#choices.dayTitles[day - 1];
    const note = day && title ? said.daysRules(day, title) : said.rulesInView;
    const rules = material.by_day && !day ? this.#dayPicker() : h("p", { class: "help" }, note);
    this.#showNames();
    const warning = last?.stage === "unfinished" && h("p", {}, said.replaces);
    this.dialog.open(this.#title, [sides, this.#names, rules, warning], [start, see]);
  }

  /** The last game's players come again, unless the pages have since been set for another number. @param {Kept | null} last */
  #takeUp(last) {
    this.#teams = this.#inView("players") ?? PAIR;
    if (this.#teams !== PAIR) this.#sides = "teams";
    if (!last) return;
    const { sides, players, rules } = last;
    this.#typed[sides] = players.map((player) => player.name);
    this.#day = String(last.day ?? this.#day);
    if (this.#teams !== PAIR && rules.options.players !== this.#rules.options.players) return;
    this.#sides = sides;
    if (sides === "teams" && rules.options.players === this.#rules.options.players) this.#teams = players.length;
  }

  /** @param {string} option One that is a whole number. */
  #inView(option) {
    const field = this.#field(option);
    return field && (Number.parseInt(this.#choices.given(field), 10) || Number(this.#choices.usual(field)));
  }

  /** @param {string} name */
  #field(name) {
    return this.#choices.declared.find((field) => field.name === name);
  }

  /** A week has no rules of its own, so it is played as one of its days. @returns {Rules} */
  get #rules() {
    const { material, rulesRequest } = this.#choices;
    return material.by_day && !this.#field("day") ? { ...rulesRequest, day: Number(this.#day) } : rulesRequest;
  }

  /** How many teams the game allows. */
  get #counts() {
    const { low = PAIR, high = PAIR } = this.#field("players") ?? {};
    return Array.from({ length: high - low + 1 }, (_, more) => low + more);
  }

  get #usualNames() {
    if (this.#sides !== "teams") return words.play.names[this.#sides];
    return Array.from({ length: this.#counts.includes(this.#teams) ? this.#teams : PAIR }, (_, place) =>
      words.play.team(place + 1),
    );
  }

  #dayPicker() {
    const days = this.#choices.dayTitles.map((title, place) =>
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
    const counts = this.#counts.map(String);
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
    const day = this.#inView("day") ?? rules.day;
    this.#actions.makeWay();
    this.dialog.run(words.play.loading, async (signal) => {
      const { match } = await ask(this.#line, { ask: "play", ...rules, players }, signal);
      this.#actions.play({ rules, day, sides, players, match, stage: "new", switches });
    });
  }
}
