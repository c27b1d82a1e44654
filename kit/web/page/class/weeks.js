// Which of a class's weeks belongs to a topic, and what a week is called.

/**
 * @import { Catalogue } from "../catalogue.js"
 * @import { ClassRecord, Week } from "./record.js"
 * @typedef {object} Topic What a week teaches. A skill is one topic, and a game is another with each formula.
 * @property {string} name Of a game or a skill.
 * @property {string[]} [spellings] Of a game's formula. "" is for none.
 */
import { aboutGame, skillTitle, words } from "../words.js";
import { daysScored } from "./record.js";

const DAY = 86_400_000; // Milliseconds.

/** @param {Week} week @param {Topic} topic */
const isOn = (week, { name, spellings }) =>
  week.topic === name && (spellings?.includes(week.options.make ?? "") ?? true);

/** The topic's own weeks, and the untold ones, which may be its. @param {ClassRecord} record @param {Topic} topic */
export const weeksFor = ({ weeks }, topic) => weeks.filter((week) => isOn(week, topic) || week.topic === null);

/** @param {ClassRecord} record @param {Topic} topic @param {string} seed */
export function weekWithSeed(record, topic, seed) {
  const those = weeksFor(record, topic).filter((week) => isSameSeed(week.seed, seed));
  return those.findLast((week) => week.topic) ?? those.at(-1);
}

/** A seed is a number, so 007 is 7. @param {string} one @param {string} other */
const isSameSeed = (one, other) => one.replace(/^0+/, "") === other.replace(/^0+/, "");

/** The week that a lesson carries on, if there is one. An untold week's scores may be another topic's, so it is
 * carried on only if none stands under the day in view or a later one.
 * @param {ClassRecord} record @param {Topic} topic @param {number} day @param {Catalogue["limits"]} limits */
export function weekToCarryOn(record, topic, day, limits) {
  const untold = openUntoldWeek(record, limits);
  if (untold && daysScored(record, untold) < day) return untold;
  const latest = record.weeks.findLast((week) => isOn(week, topic));
  return latest && !isOver(record, latest, limits) ? latest : undefined;
}

/** The newest week, if it is untold and not over. @param {ClassRecord} record @param {Catalogue["limits"]} limits */
export function openUntoldWeek(record, limits) {
  const newest = record.weeks.at(-1);
  return newest?.topic === null && !isOver(record, newest, limits) ? newest : undefined;
}

/** @param {ClassRecord} record @param {Week} week @param {Catalogue["limits"]} limits */
function isOver(record, week, { days, week_days }) {
  const age = week.begun ? Math.floor((Date.now() - dateOf(week.begun).getTime()) / DAY) : 0;
  return daysScored(record, week) >= days || age > week_days;
}

/** @param {string} day As YYYY-MM-DD. */
const dateOf = (day) => new Date(`${day}T00:00`);

/** Such as "Week 2: Digits, 12 Jan". @param {Week} week @param {Catalogue} catalogue */
export function weekTitle({ number, topic, begun, options }, { games }) {
  const game = games.find((each) => each.name === topic);
  const locale = navigator.languages.find((tag) => tag.startsWith(words.code)) ?? words.code;
  const date = begun ? dateOf(begun).toLocaleDateString(locale, { day: "numeric", month: "short" }) : "";
  const subject = game ? [aboutGame(game).title, options.make].filter(Boolean).join(", ") : topic && skillTitle(topic);
  return words.week.title(number, subject ?? words.week.untold, date);
}
