// What the core offers, as kit/web/catalogue.py writes it.

/**
 * @import { Line } from "./line.js"
 * @typedef {{value: string, sets?: string[], with_formula?: boolean}} Choice
 * @typedef {object} Field
 * @property {string} name
 * @property {string} game
 * @property {unknown} default
 * @property {string} type
 * @property {string | null} family
 * @property {boolean} in_view
 * @property {boolean} private
 * @property {boolean} lasts_the_week A class's week keeps the value that it started with.
 * @property {Choice[]} [choices]
 * @property {string[]} [sets] The rules that it settles, unless she sets them herself. A choice may have some too.
 * @property {boolean} [not_when_short] The short form has no use for it.
 * @property {number} [in_a_group] Its default for a small group.
 * @property {boolean} [with_formula] It counts only with a formula, or only without one. So may a choice.
 * @property {boolean} [follows_formula] A formula may move its default.
 * @property {boolean} [scales] A formula scales its range and its steps.
 * @property {number} [low]
 * @property {number} [high]
 * @property {number} [or_a_list_of]
 * @typedef {{name: string, ages: [number, number], rules: Record<string, string>}} Starter A formula to start from.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title In English, as an example file may have it.
 * @property {string} accent
 * @property {boolean} plays
 * @property {string} picture
 * @property {string} banner
 * @property {string[]} steps The pictures of its picture rules.
 * @property {string | null} example
 * @property {Starter[]} formulas
 * @typedef {object} Material
 * @property {string} name
 * @property {boolean} is_set
 * @property {boolean} by_day
 * @property {boolean} reads_examples
 * @property {boolean} is_by_skill Its skills bring their own games, so it is the same under any.
 * @property {boolean} has_group Its short form is for a small group.
 * @property {Record<string, Field[]>} games
 * @typedef {object} GamesWords
 * @property {string} title
 * @property {string} summary
 * @property {string[]} steps
 * @property {string[]} days
 * @property {string[]} formulas_days
 * @property {string} review_day The title of a short form's day that goes over the week.
 * @property {Record<string, {label: string, help: string, choices: Record<string, string>}>} options
 * @property {Record<string, string>} variants What each one does.
 * @property {Record<string, string>} formulas What each starter is called.
 * @typedef {object} DeclaredWords
 * @property {Record<string, {label: string, summary: string, short?: string, reception?: string}>} materials
 * @property {Record<string, GamesWords>} games
 * @property {Record<string, string>} home_languages
 * @property {Record<string, string>} skills Their titles.
 * @property {Record<string, Record<string, string[]>>} skills_days Their days' titles, by year. "" is for any other.
 * @typedef {object} Catalogue
 * @property {string} version
 * @property {Game[]} games
 * @property {Material[]} materials
 * @property {{name: string, years: string[], game: string, has_formula: boolean}[]} skills In teaching order.
 * @property {Record<string, DeclaredWords>} words By language, and then by name.
 * @property {Record<string, string>} american What American English says, by the British.
 * @property {string[]} letter_regions
 * @property {{pupils: number, request_bytes: number, days: number, days_of_teaching: number, week_days: number}} limits
 */

export const FORMULA = "make"; // The rule that says what the dice make.
export const SKILL = "skill";
export const YEAR = "year"; // Which of a skill's years.
export const SHORT = "short";

/** @param {Line} line @returns {Promise<Catalogue>} */
export async function readCatalogue(line) {
  return JSON.parse(new TextDecoder().decode(await line.file("catalogue.json")));
}

/** Sets come first. @param {Catalogue} catalogue @param {Game} game */
export function materialsFor(catalogue, game) {
  const offered = catalogue.materials.filter((material) => game.name in material.games);
  return offered.toSorted((one, other) => Number(other.is_set) - Number(one.is_set));
}

/** A skill of her own is not listed. @param {Catalogue} catalogue @param {string | null} name */
export const findSkill = ({ skills }, name) => skills.find((each) => each.name === name);

/** @param {Field} field */
export const isRule = (field) => field.family === "rules";

/** The formula, or a rule that means nothing without one. @param {Field} field */
export const isOfFormula = (field) => field.name === FORMULA || field.with_formula === true;

/** @param {Field} field */
export const isFile = (field) => field.type === "file" || field.type === "files";

/** It says who the sheets are for, as a class list does. @param {Field} field */
export const isAudience = (field) => field.family === "audience";

/** The class's own dialog stands in for these. @param {Field} field */
export const isOfClassList = (field) => field.family === "class list" || field.name === "class";

/** The core reads any value as text, so that is how the page keeps it. @param {unknown} value */
export const asText = (value) => String(value ?? "");
