// The page's words, in the language that she reads. The catalogue has those for what the core declares.

/**
 * @import { Catalogue, Choice, Field, Material } from "./catalogue.js"
 * @typedef {typeof english} Words
 */
import english from "./words/en.js";
import spanish from "./words/es.js";
import { allSpelled, spellWith } from "./words/spelling.js";

const KEY = "kitgen.language";

export const region = navigator.languages.map((tag) => tag.match(/-([A-Z]{2}|\d{3})\b/)?.[1]).find(Boolean) ?? "";

/** @type {Words[]} */
export const languages = [{ ...english, code: region === "US" ? "en-US" : "en" }, spanish];

export let words = [remembered(), ...navigator.languages].map(languageOf).find(Boolean) ?? languages[0];

/** @type {Catalogue["words"]} */
let declared = {};

/** @param {string} tag */
export function languageOf(tag) {
  return languages.find(({ code }) => code.split("-")[0] === tag.split("-")[0]);
}

function remembered() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return ""; // The browser keeps nothing.
  }
}

/** @param {Words} language */
export function switchTo(language) {
  words = language;
  try {
    localStorage.setItem(KEY, language.code);
  } catch {
    // Then it lasts for this visit.
  }
}

/** @param {Catalogue} catalogue */
export function learnWords(catalogue) {
  declared = catalogue.words;
  if (region !== "US") return;
  spellWith(catalogue.american);
  Object.assign(languages[0], allSpelled(languages[0]));
}

/** @param {{name: string}} game */
export const aboutGame = (game) => declared[words.code].games[game.name];

/** @param {Material} material */
export const aboutMaterial = (material) => declared[words.code].materials[material.name];

/** A skill of her own goes by its name. @param {string} name */
export const skillTitle = (name) =>
  Object.hasOwn(declared.en.skills, name) ? declared[words.code].skills[name] : name;

/** The titles of the five days that these options make. A skill of her own has none that the page knows.
 * @param {Catalogue} catalogue @param {{game: string, material: string, options: Record<string, any>}} request */
export function dayTitles({ limits, materials }, { game, material, options: { skill, year, short, make } }) {
  const { days, formulas_days, review_day } = aboutGame({ name: game });
  const byYear = declared[words.code].skills_days[skill];
  const titles = skill ? (byYear?.[year] ?? byYear?.[""] ?? days.map(() => "")) : make ? formulas_days : days;
  const taught = materials.find(({ name }) => name === material)?.has_group ? limits.days - 1 : limits.days_of_teaching;
  return titles.map((title, place) => (short && place >= taught ? review_day : title));
}

/** @param {Field} field */
export const aboutField = (field) => aboutGame({ name: field.game }).options[field.name];

/** @param {Field} field */
export const labelOf = (field) => aboutField(field).label;

/** @param {Field} field @param {Choice} choice */
export function choiceLabel(field, { value }) {
  if (field.type === "switch") return value === "true" ? words.form.yes : words.form.no;
  return value ? capitalised(aboutField(field).choices[value]) : words.form.none;
}

export const homeLanguages = () =>
  Object.entries(declared[words.code].home_languages).map(([value, name]) => ({ value, label: capitalised(name) }));

/** Spanish names a language in lower case. @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
