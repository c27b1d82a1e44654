// Sets a pupil's present level, in such a way that her earlier days stay as they were printed.

/** @import { ClassRecord, Pupil } from "./record.js" */
import { daysScored, hasScores, setDay, weekOf } from "./record.js";

/** @param {ClassRecord} record @param {Pupil} pupil @param {number} level @param {boolean} isFixed */
export function setLevel(record, pupil, level, isFixed) {
  const week = record.weeks.at(-1);
  const today = week ? daysScored(record, week) : 0;
  if (!week || isStarting(pupil, week.number, today)) {
    pupil.level = level;
    if (week && pupil.weeks[week.number]) pupil.weeks[week.number].levels = [];
  } else {
    const { levels } = weekOf(pupil, week.number);
    if (pupil.fixed_level) writeFixedDays(levels, pupil.fixed_level, today);
    setDay(levels, today, level);
    levels.length = today + 1;
  }
  pupil.fixed_level = isFixed ? level : null;
}

/** Whether it is her first week, and she has had no lesson in it yet. A joiner has no level until she is given one.
 * @param {Pupil} pupil @param {number} newest The week's number. @param {number} today */
function isStarting(pupil, newest, today) {
  const hasEarlierWeek = Object.entries(pupil.weeks).some(
    ([number, { levels }]) => Number(number) !== newest && levels.some(Boolean),
  );
  return !hasEarlierWeek && !hasScores(pupil) && (today === 0 || pupil.level === null);
}

/** Writes down the days that she has spent at a fixed level, which would otherwise follow her scores again.
 * @param {(number | null)[]} levels @param {number} fixed @param {number} today */
function writeFixedDays(levels, fixed, today) {
  for (let day = Math.max(levels.findLastIndex(Boolean), 0); day < today; day++) setDay(levels, day, fixed);
}
