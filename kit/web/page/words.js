// The page's words, in the language that she reads. The core speaks English, which is translated as it is shown.

/**
 * @import { Catalogue, Choice, Field, Material } from "./catalogue.js"
 * @typedef {typeof english} Words
 */
import english from "./words/en.js";
import american from "./words/en-US.js";
import spanish from "./words/es.js";
import * as plainer from "./words/plainer.js";

const KEY = "kitgen.language";

export const region = navigator.languages.map((tag) => tag.match(/-([A-Z]{2}|\d{3})\b/)?.[1]).find(Boolean) ?? "";

/** @type {Words[]} */
export const languages = [region === "US" ? american : english, spanish];

export let words = [remembered(), ...navigator.languages].map(languageOf).find(Boolean) ?? languages[0];

/** @type {Catalogue["printed"]} */
let printed = {};
/** What has been shown in English for want of a translation. @type {Set<string>} */
const untranslated = new Set();

/** @param {string} tag */
function languageOf(tag) {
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
  untranslated.clear();
  try {
    localStorage.setItem(KEY, language.code);
  } catch {
    // Then it lasts for this visit.
  }
}

/** Titles and picture rules are worded as the printed pages have them. @param {Catalogue} catalogue */
export function learnPrinted(catalogue) {
  printed = catalogue.printed;
}

/** Some of the core's English in the page's language, or else as it is. @param {string} text */
export function translated(text) {
  const inPrint = printed[words.code] ?? {};
  /** @param {string} phrase */
  const asPrinted = (phrase) => (Object.hasOwn(inPrint, phrase) ? inPrint[phrase] : undefined);
  const found = text && (asPrinted(text) ?? words.fromEnglish(text, asPrinted));
  if (found === undefined) untranslated.add(text);
  return found ?? text;
}

/** @param {unknown} text */
export const isUntranslated = (text) => typeof text === "string" && untranslated.has(text);

/** A family's language by the name that the teacher knows, which the browser has. @param {Choice} choice */
export function languageName({ value, label }) {
  const name = new Intl.DisplayNames(words.code, { type: "language", fallback: "none" }).of(String(value)) ?? label;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {Field} field */
export const labelOf = (field) => translated(plainer.options[field.name]?.label ?? field.label);

/** @param {Field} field */
export const helpOf = (field) => translated(plainer.options[field.name]?.help ?? field.help);

/** @param {Field} field @param {Choice} choice */
export function choiceLabel(field, choice) {
  if (field.name === "lang") return choice.label; // Each is in itself.
  if (field.name === "home-lang" && choice.value) return languageName(choice);
  return translated(plainer.options[field.name]?.choices?.[choice.value] ?? choice.label);
}

/** @param {Material} material */
export const materialLabel = (material) => translated(plainer.materials[material.name]?.label ?? material.label);

/** @param {Material} material */
export const materialSummary = (material) => translated(plainer.materials[material.name]?.summary ?? material.summary);
