// What the class table's controls do to the class in view.

/**
 * @import { Classes } from "./classes.js"
 * @import { Messages } from "./messages.js"
 * @import { PresentLevels } from "./present-levels.js"
 * @import { Pupil, SchoolClass } from "./record.js"
 * @import { Actions } from "./row.js"
 * @typedef {object} Parts
 * @property {Classes} classes
 * @property {Messages} messages
 * @property {PresentLevels} levels
 * @property {() => number} weekForScores The number of the week in the table. It adds one if the class has none.
 * @property {(place?: number) => void} changed Is given the row that should have the focus, if one should.
 */
import { words } from "../words.js";
import { setLevel } from "./levels.js";
import { bringBack, newPupil, onRoll, removePupil, setDay, weekOf } from "./record.js";
import { scoreIn } from "./scores.js";

export class Edits {
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  add = () => {
    this.#edit(({ pupils }) => pupils.push(newPupil()));
    this.#parts.changed(this.#roll.length - 1);
  };

  /** @param {Pupil} pupil @param {number} place Among all the class's pupils, if she was deleted. */
  bringBack(pupil, place = 0) {
    this.#edit((schoolClass) => bringBack(schoolClass, pupil, place));
    this.#parts.changed(this.#placeOf(pupil.key));
  }

  /** @param {string} key @returns {Omit<Actions, "move">} */
  forPupil(key) {
    const { levels, messages } = this.#parts;
    return {
      set: (changed) => this.#editPupil(key, (pupil) => Object.assign(pupil, changed)),
      setLevel: (level, isFixed) => {
        levels.expect(key, level);
        this.#editPupil(key, (pupil, schoolClass) => setLevel(schoolClass, pupil, level, isFixed));
      },
      score: (day, score) => this.#score(day, new Map([[key, score]])),
      paste: (day, lines) => this.#paste(key, day, lines),
      refuseScore: () => messages.refuse(words.class.notAScore(this.#roll[this.#placeOf(key)]?.name ?? "")),
      remove: () => this.#remove(key),
    };
  }

  get #roll() {
    const { current } = this.#parts.classes;
    return current ? onRoll(current) : [];
  }

  /** @param {string} key */
  #placeOf(key) {
    return this.#roll.findIndex((pupil) => pupil.key === key);
  }

  /** An edit ends the offer to undo what came before it. @param {(schoolClass: SchoolClass) => void} change */
  #edit(change) {
    const { classes, messages } = this.#parts;
    messages.tell();
    classes.edit(classes.current?.id ?? "", change);
  }

  /** @param {string} key @param {(pupil: Pupil, schoolClass: SchoolClass) => void} change */
  #editPupil(key, change) {
    this.#edit((schoolClass) => {
      const pupil = schoolClass.pupils.find((each) => each.key === key);
      if (pupil) change(pupil, schoolClass);
    });
    this.#parts.changed();
  }

  /** @param {number} day @param {Map<string, number | null>} scores By the pupil's key. */
  #score(day, scores) {
    const { classes, messages, weekForScores, changed } = this.#parts;
    const isAllBlank = [...scores.values()].every((score) => score === null);
    if (isAllBlank && !classes.current?.weeks.length) return messages.tell();
    const week = weekForScores();
    this.#edit((schoolClass) => {
      schoolClass.lastScoreEdit = schoolClass.edits;
      for (const pupil of schoolClass.pupils) {
        const score = scores.get(pupil.key);
        if (score !== undefined) setDay(weekOf(pupil, week).scores, day, score);
      }
    });
    changed();
  }

  /** A column is taken whole or not at all, and only if it ends on the last row.
   * @param {string} key Of the pupil in whose cell it was pasted. @param {number} day @param {string[]} lines */
  #paste(key, day, lines) {
    const { messages } = this.#parts;
    const rows = this.#roll.slice(this.#placeOf(key));
    const isColumn = lines.length > 1;
    if (isColumn && lines.length !== rows.length) {
      return messages.refuse(words.class.wrongLength(lines.length, rows.length));
    }
    const scores = lines.map(scoreIn);
    const wrong = scores.indexOf(undefined);
    if (wrong >= 0) {
      const { notAScore, wrongLine } = words.class;
      return messages.refuse(isColumn ? wrongLine(wrong + 1, rows[wrong].name) : notAScore(rows[0].name));
    }
    this.#score(day, new Map(scores.map((score, below) => [rows[below].key, score ?? null])));
  }

  /** @param {string} key */
  #remove(key) {
    const { classes, messages, changed } = this.#parts;
    const [row, pupils] = [this.#placeOf(key), classes.current?.pupils ?? []];
    const place = pupils.findIndex((each) => each.key === key);
    const pupil = { ...pupils[place] };
    this.#edit((schoolClass) => removePupil(schoolClass, key));
    changed(Math.min(row, this.#roll.length - 1));
    const isLeaver = classes.current?.pupils.some((each) => each.key === key);
    const said = isLeaver ? words.class.hasLeft(pupil.name) : words.class.removed(pupil.name);
    messages.tell(said, () => this.bringBack(pupil, place));
  }
}
