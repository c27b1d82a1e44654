// The one class that release 1.2.0 remembered: five scores for each pupil and a seed, but no game.

/** @import { Pupil } from "./record.js" */
import { hasScores, newClass, newPupil } from "./record.js";
import { ifAllowed } from "./storage.js";

const KEY = "kitgen.class";

/** As a class with one untold week. */
export function readOldClass() {
  return ifAllowed(() => {
    /** @type {{pupils: (Pupil & {scores: (number | null)[]})[], seed: string}} */
    const old = JSON.parse(localStorage.getItem(KEY) ?? "");
    const pupils = old.pupils.map(({ name, level, large_print, language, scores }) =>
      newPupil({ name: name.trim(), level, large_print, language, weeks: { 1: { scores: [...scores], levels: [] } } }),
    );
    const seed = /^\d+$/.test(old.seed) ? old.seed : "1"; // It stored whatever was in the Seed box.
    const weeks = [{ number: 1, topic: null, seed, begun: null, options: {} }];
    return newClass({ level: null, weeks, pupils, editsInRecord: -1, lastScoreEdit: pupils.some(hasScores) ? 0 : -1 });
  });
}

export function eraseOldClass() {
  ifAllowed(() => localStorage.removeItem(KEY));
}
