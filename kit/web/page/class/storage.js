// The classes that this device remembers, each under a key of its own.

/** @import { SchoolClass } from "./record.js" */

const PREFIX = "kitgen.class.";
const IN_VIEW = "kitgen.class-in-view";
const FORMAT = 2;

/** Any local file can read what a page opened from a file has stored, so such a page stores no class. */
export const canRemember = location.protocol !== "file:";

/** @template T @param {() => T} use @returns {T | undefined} Nothing if the browser refuses, or the data is damaged. */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string | null} key Of a storage event, which has null when all is cleared. */
export const isOfAClass = (key) => key === null || key.startsWith(PREFIX);

export function readAll() {
  const keys = (canRemember && ifAllowed(() => Object.keys(localStorage))) || [];
  return keys.filter(isOfAClass).flatMap((key) => read(key.slice(PREFIX.length)) ?? []);
}

/** @param {string} id @returns {SchoolClass | undefined} */
export function read(id) {
  return ifAllowed(() => {
    const { format, ...stored } = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    return format === FORMAT && stored.id === id && isWhole(stored) ? stored : undefined;
  });
}

/** @param {SchoolClass} stored */
const isWhole = ({ name, weeks, pupils }) =>
  typeof name === "string" &&
  weeks.every((week) => week.number && week.options) &&
  pupils.every((pupil) => pupil.key && typeof pupil.name === "string" && pupil.weeks);

/** @param {SchoolClass} schoolClass @returns {boolean} Whether it is stored. */
export function write(schoolClass) {
  if (!canRemember) return false;
  try {
    localStorage.setItem(PREFIX + schoolClass.id, JSON.stringify({ format: FORMAT, ...schoolClass }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function erase(id) {
  ifAllowed(() => localStorage.removeItem(PREFIX + id));
}

/** Asks the browser not to clear the classes when it is short of room. It may say no. */
export function askToKeep() {
  navigator.storage?.persist?.().catch(() => {});
}

/** The id of the class that this tab had in view before it was loaded again. */
export const lastInView = () => ifAllowed(() => sessionStorage.getItem(IN_VIEW));

/** @param {string} id */
export function noteInView(id) {
  ifAllowed(() => sessionStorage.setItem(IN_VIEW, id));
}
