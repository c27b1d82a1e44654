// All that the teacher has chosen. A value outlives a change of game or material, so nothing that she typed is lost.

/**
 * @import { Catalogue, Field, Game } from "./catalogue.js"
 * @import { SentFile } from "./files.js"
 * @import { Roster } from "./class/roster.js"
 */
import { asText, isAudience, isFile, isOfClassList, isRule, materialsFor } from "./catalogue.js";
import { region, words } from "./words.js";

export class Choices {
  /** @type {Game} */
  game;
  wantedMaterial = "";
  /** Her own example. @type {{name: string, text: string} | null} */
  example = null;
  /** @type {Map<string, SentFile[]>} */
  files = new Map();
  /** @type {Map<string, string>} */
  #values = new Map();
  /** Defaults that the core would find for itself, differently each time. So they are always passed. */
  #pinned;

  /** @param {Catalogue} catalogue @param {Roster} roster */
  constructor(catalogue, roster) {
    this.catalogue = catalogue;
    this.roster = roster;
    this.game = catalogue.games[0];
    this.#pinned = new Map([
      ["paper", catalogue.letter_regions.includes(region) ? "letter" : "a4"],
      ["lang", this.#pagesLanguage],
      ["seed", freshSeed()],
    ]);
  }

  /** The printed pages follow the page's language, unless she has chosen another for them. */
  followLanguage() {
    if (this.#values.get("lang") === this.#pinned.get("lang")) this.#values.delete("lang");
    this.#pinned.set("lang", this.#pagesLanguage);
  }

  get #pagesLanguage() {
    return words.code in this.catalogue.printed ? words.code : "en";
  }

  get material() {
    const offered = materialsFor(this.catalogue, this.game);
    return offered.find((each) => each.name === this.wantedMaterial) ?? offered[0];
  }

  get declared() {
    return this.material.games[this.game.name];
  }

  get takesClass() {
    return this.declared.some(isOfClassList);
  }

  get usesClass() {
    return this.takesClass && this.roster.named.length > 0;
  }

  get ownExample() {
    return this.material.reads_examples ? this.example : null;
  }

  /** Those that count just now. A class says how many sheets there are, and an example has its own rules. */
  get fields() {
    const { usesClass, ownExample } = this;
    return this.declared.filter(
      (field) =>
        !isOfClassList(field) &&
        !(usesClass && isAudience(field)) &&
        !(ownExample && (isRule(field) || field.name === "minutes")),
    );
  }

  get seed() {
    return this.#values.get("seed")?.trim() || asText(this.#pinned.get("seed"));
  }

  set seed(seed) {
    this.#values.set("seed", seed);
  }

  /** @param {number} day */
  set day(day) {
    this.#values.set("day", String(day));
  }

  /** What she gave, or "" if she has left it alone. @param {Field} field */
  given(field) {
    return this.#values.get(this.#key(field)) ?? "";
  }

  /** @param {Field} field */
  usual(field) {
    return this.#pinned.get(field.name) ?? asText(field.default);
  }

  /** @param {Field} field */
  isChanged(field) {
    if (isFile(field)) return this.files.has(field.name);
    const given = this.given(field).trim();
    return given !== "" && field.name !== "seed" && (isRule(field) || given !== this.usual(field));
  }

  /** @param {Field} field @param {string} text */
  give(field, text) {
    this.#values.set(this.#key(field), text);
  }

  /** The options that are passed as text. @param {(field: Field) => boolean} [isWanted] */
  texts(isWanted = () => true) {
    const passed = this.fields.filter(
      (field) => !isFile(field) && isWanted(field) && (this.isChanged(field) || this.#pinned.has(field.name)),
    );
    return Object.fromEntries(passed.map((field) => [field.name, this.given(field).trim() || this.usual(field)]));
  }

  /** What the core needs to make the pages. */
  get request() {
    const files = this.fields.filter(isFile).map((field) => {
      const chosen = this.files.get(field.name);
      return [field.name, field.type === "file" ? chosen?.[0] : chosen];
    });
    return {
      game: this.game.name,
      material: this.material.name,
      options: { ...this.texts(), ...Object.fromEntries(files) },
      pupils: this.usesClass ? structuredClone(this.roster.pupils) : undefined,
      example: this.ownExample ?? undefined,
    };
  }

  /** Only what bears on the rules, so that the answer holds until one of those changes. */
  get rulesRequest() {
    const options = this.texts((field) => isRule(field) || field.family === "timing" || field.name === "day");
    return { game: this.game.name, material: this.material.name, options };
  }

  get timingRequest() {
    return this.ownExample ? null : this.rulesRequest;
  }

  /** Rules and kinds of problem are one game's own. @param {Field} field */
  #key(field) {
    return isRule(field) || field.name === "kind" || field.name === "missing"
      ? `${this.game.name}/${field.name}`
      : field.name;
  }
}

/** Short enough to type, as the command's is. */
export function freshSeed() {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
