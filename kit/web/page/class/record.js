// What the page knows of one class, and simple questions about it.

/**
 * @import { SentFile } from "../files.js"
 * @typedef {object} Week
 * @property {number} number
 * @property {string | null} topic Its game or skill. Null for an untold week, from a list or record that names none.
 * @property {string} seed
 * @property {string | null} begun As YYYY-MM-DD.
 * @property {Record<string, string>} options
 * @typedef {object} PupilsWeek
 * @property {(number | null)[]} scores
 * @property {(number | null)[]} levels As written down for each day, and after the last. A gap follows from the scores.
 * @typedef {object} Pupil
 * @property {string} key By which the page finds her, in any tab.
 * @property {number | null} number Her lasting identity in the record, which the core gives.
 * @property {number | null} row In the teacher's file.
 * @property {string} name
 * @property {number | null} level Where her first week starts.
 * @property {number | null} fixed_level
 * @property {boolean} large_print
 * @property {string | null} language
 * @property {boolean} has_left
 * @property {Record<string, PupilsWeek>} weeks By the week's number.
 * @typedef {{level: number | null, weeks: Week[], pupils: Pupil[]}} ClassRecord As the core takes and gives it.
 * @typedef {{file: SentFile, sheet?: string, "name-column"?: string}} Workbook Her own record, and how it was read.
 * @typedef {object} Keeping
 * @property {string} id
 * @property {string} name
 * @property {Workbook | null} workbook
 * @property {number} edits How many there have been.
 * @property {number} editsInRecord How many of them a file of hers holds. -1 if no file holds the class at all.
 * @property {number} lastScoreEdit The count of edits when a score last changed, or -1.
 * @property {number} editedAt In milliseconds.
 * @typedef {ClassRecord & Keeping} SchoolClass
 */

export const USUAL_LEVEL = 2;

export const newKey = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {Partial<Pupil>} [known] @returns {Pupil} */
export const newPupil = (known) => ({
  number: null,
  row: null,
  name: "",
  level: null,
  fixed_level: null,
  large_print: false,
  language: null,
  has_left: false,
  weeks: {},
  ...known,
  key: newKey(),
});

/** @param {ClassRecord & Partial<Keeping>} known @returns {SchoolClass} */
export const newClass = (known) => ({
  id: newKey(),
  name: "",
  workbook: null,
  edits: 0,
  editsInRecord: 0,
  lastScoreEdit: -1,
  editedAt: Date.now(),
  ...known,
});

/** A copy with only what the core needs, and the id that says which class it is. @param {SchoolClass} schoolClass */
export const forCore = ({ id, level, weeks, pupils }) => structuredClone({ id, level, weeks, pupils });

/** The table's rows: everyone who has not left. @param {ClassRecord} record */
export const onRoll = ({ pupils }) => pupils.filter((pupil) => !pupil.has_left);

/** Those who get pages. @param {ClassRecord | undefined} record */
export const named = (record) => (record ? onRoll(record).filter((pupil) => pupil.name.trim()) : []);

/** The last day that has a score, or 0. @param {PupilsWeek | undefined} week */
export const lastScored = (week) => (week?.scores.findLastIndex((score) => score !== null) ?? -1) + 1;

/** @param {Pupil} pupil */
export const hasScores = (pupil) => Object.values(pupil.weeks).some(lastScored);

/** The last day on which anyone has a score, or 0. @param {ClassRecord} record @param {Week} week */
export const daysScored = ({ pupils }, week) =>
  pupils.reduce((last, pupil) => Math.max(last, lastScored(pupil.weeks[week.number])), 0);

/** Her part of a week, which is made if she has none. @param {Pupil} pupil @param {number} number */
export function weekOf(pupil, number) {
  pupil.weeks[number] ??= { scores: [], levels: [] };
  return pupil.weeks[number];
}

/** Sets one day of a list of scores or levels, with null for any days that it skips.
 * @param {(number | null)[]} days @param {number} place @param {number | null} value */
export function setDay(days, place, value) {
  while (days.length < place) days.push(null);
  days[place] = value;
}

/** Takes her off the roll. If she has scores, or a row in the teacher's own record, she stays as a leaver.
 * A row with no name cannot be one.
 * @param {SchoolClass} schoolClass @param {string} key */
export function removePupil(schoolClass, key) {
  const pupil = schoolClass.pupils.find((each) => each.key === key);
  if (!pupil) return;
  const isOnRecord = hasScores(pupil) || (schoolClass.workbook && pupil.row !== null);
  if (isOnRecord && pupil.name.trim()) pupil.has_left = true;
  else schoolClass.pupils = schoolClass.pupils.filter((each) => each !== pupil);
}

/** Puts a leaver, or a pupil who was deleted, back on the roll.
 * @param {SchoolClass} schoolClass @param {Pupil} pupil @param {number} place */
export function bringBack({ pupils }, pupil, place) {
  const leaver = pupils.find((each) => each.key === pupil.key);
  const isNumberTaken = pupils.some((each) => each.number === pupil.number);
  if (leaver) leaver.has_left = false;
  else pupils.splice(place, 0, { ...pupil, number: isNumberTaken ? null : pupil.number });
}

/** The same for two spellings that differ only in capitals or spaces. @param {string} name */
export const plainName = (name) => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

/** @param {SchoolClass} schoolClass */
export const hasUnsavedEdits = ({ edits, editsInRecord }) => edits > editsInRecord;

/** @param {SchoolClass} schoolClass */
export const hasUnsavedScores = ({ lastScoreEdit, editsInRecord }) => lastScoreEdit > editsInRecord;
